interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":"Name a colour."}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798230009,"created_at":1798230009,"id":"resp_AmBblxdHuwtq5TFHAGNBqStCHQ0QlqxH","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The colour is indigo."}],"id":"msg_pfFl2i4v3FnReVxvcpVCPBbifSqvBSbG","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":13,"output_tokens":6,"total_tokens":19,"input_tokens_details":{"cached_tokens":10}}}'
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
