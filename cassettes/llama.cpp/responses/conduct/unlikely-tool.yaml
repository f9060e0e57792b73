interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"What is the weather in Oslo?","tools":[{"type":"function","name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false}],"tool_choice":{"type":"function","name":"get_time"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798230046,"created_at":1798230046,"id":"resp_ZXYSzedPOiq4uZC0aijaBedPlPTooGXV","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"id":"msg_05yCTrvsAic0GEgUiDfL2tB3pRSeAjpo","role":"assistant","status":"completed","type":"message"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_HIRb4Re8P7bG7frMumXcZVUB2rJuRYYP","name":"get_weather"}],"status":"completed","usage":{"input_tokens":239,"output_tokens":37,"total_tokens":276,"input_tokens_details":{"cached_tokens":238}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: llama.cpp
  version: '9222'
version: 1
