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
      string: '{"completed_at":1798229508,"created_at":1798229508,"id":"resp_6Sks1aiqnM9uj4FXJ6k02wRvdW5DWKok","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"id":"msg_iiRvi5Fa0Hul3wvlfpe0dgeym9byRWjz","role":"assistant","status":"completed","type":"message"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_BBNbxwY0P0uJcK8RPJztrvo9ldb5wOtg","name":"get_weather"}],"status":"completed","usage":{"input_tokens":239,"output_tokens":37,"total_tokens":276,"input_tokens_details":{"cached_tokens":238}}}'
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
