interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"What is the weather in Oslo?","tools":[{"type":"function","name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false}],"tool_choice":{"type":"function","name":"get_time"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |
        {"id":"resp_157810","object":"response","created_at":1798230025,"completed_at":1798230025,"status":"completed","incomplete_details":null,"model":"smollm2-135m-instruct","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_157810_0","type":"function_call","status":"completed","call_id":"call_kkyb74ob","name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}],"error":null,"tools":[{"type":"function","name":"get_weather","description":null,"strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}},{"type":"function","name":"get_time","description":null,"strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":223,"output_tokens":37,"total_tokens":260,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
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
