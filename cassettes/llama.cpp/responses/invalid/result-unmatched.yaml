interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"Name a colour."},{"type":"function_call_output","call_id":"call_1","output":"Red"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798230069,"created_at":1798230069,"id":"resp_81vxtkzdaILVeYmIzCsqzlDuBIHrQijZ","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Red is a colour that is associated with fire, passion, and warmth. It is often associated with the sun, the moon, and the fire that burns through the earth. Red is a colour that is often associated with fire, passion,"}],"id":"msg_k6d6njPxIGMgOQT8UhfwE8Je9sPniJk2","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":19,"output_tokens":48,"total_tokens":67,"input_tokens_details":{"cached_tokens":18}}}'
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
