interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":16,"messages":[{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_1"}]}]}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: '{"id":"chatcmpl-LWoE33vznELPww1Y03q8bQ4zTQY4m9yt","type":"message","role":"assistant","content":[{"type":"text","text":"To find the area of a triangle, we can use Heron''s formula,"}],"model":"smollm2-135m-instruct","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":3,"input_tokens":6,"output_tokens":16}}'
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
