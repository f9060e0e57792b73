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
      string: '{"completed_at":1798230062,"created_at":1798230062,"id":"resp_vqEpgAQpSqnpDeuu1S6yG5hFwsXB0Ne6","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Here is a Java program that checks if a number is prime, considering only one possibility in each iteration of the `for` loop. The `if/else` block inside the `for` loop checks for divisibility using the S"}],"id":"msg_fwzDMY4iNOVySZV85wh1JDJXdTMWLYia","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":12,"output_tokens":48,"total_tokens":60,"input_tokens_details":{"cached_tokens":1}}}'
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
