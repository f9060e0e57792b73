interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":16,"messages":"Name a colour."}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: '{"id":"chatcmpl-op8EfvHF3UjidFda59F0X2lzFCDTpaoc","type":"message","role":"assistant","content":[{"type":"text","text":"The key to this problem lies in the fact that the sum of the first n"}],"model":"smollm2-135m-instruct","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":1,"input_tokens":3,"output_tokens":16}}'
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
