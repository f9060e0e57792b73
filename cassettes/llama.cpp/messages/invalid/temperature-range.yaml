interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":16,"messages":[{"role":"user","content":"Go ahead."}],"temperature":1.5}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: '{"id":"chatcmpl-TBpW5ngsFSbzAFSepLQPqObzz4Ge2IMV","type":"message","role":"assistant","content":[{"type":"text","text":"I''m so sorry to hear about the accident. It''s not what we expected"}],"model":"smollm2-135m-instruct","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":1,"input_tokens":11,"output_tokens":16}}'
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
