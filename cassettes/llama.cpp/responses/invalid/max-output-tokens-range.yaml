interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"Go ahead."}],"max_output_tokens":1}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798230062,"created_at":1798230062,"id":"resp_sKc6nxuCt8QY737NcI10JV73EujmppcI","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I"}],"id":"msg_FowEsMQXVPcAZg8BnYoSYQpWfcJox0L8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":12,"output_tokens":1,"total_tokens":13,"input_tokens_details":{"cached_tokens":11}}}'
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
