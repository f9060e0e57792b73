interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"Go ahead."}],"temperature":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798229524,"created_at":1798229524,"id":"resp_jzOCCKGKztiTReN56VrZIVAZN2NlwtKw","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"\"What are some innovative ways we can use this information to aid our medical care team?\""}],"id":"msg_U67Yl8ppl7WEs0d2CHqcv43upeFKrNWe","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":12,"output_tokens":19,"total_tokens":31,"input_tokens_details":{"cached_tokens":1}}}'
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
