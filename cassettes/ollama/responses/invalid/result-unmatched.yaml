interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"Name a colour."},{"type":"function_call_output","call_id":"call_1","output":"Red"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |
        {"id":"resp_159917","object":"response","created_at":1798230035,"completed_at":1798230035,"status":"completed","incomplete_details":null,"model":"smollm2-135m-instruct","previous_response_id":null,"instructions":null,"output":[{"id":"msg_15096","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"A red is an extremely strong and vibrant color that can be found in many different forms, including:\n\n1. Red wine: This is the most common type of red wine, made from fermented grapes. It has a rich, deep red","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":19,"output_tokens":48,"total_tokens":67,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: ollama
  version: '0.24.0'
version: 1
