interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"Tell a long story.","max_output_tokens":16}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |
        {"id":"resp_389671","object":"response","created_at":1798230016,"completed_at":1798230016,"status":"completed","incomplete_details":null,"model":"smollm2-135m-instruct","previous_response_id":null,"instructions":null,"output":[{"id":"msg_241515","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Once upon a time, there was a young girl named Lily who lived in a","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":14,"output_tokens":16,"total_tokens":30,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":16,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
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
