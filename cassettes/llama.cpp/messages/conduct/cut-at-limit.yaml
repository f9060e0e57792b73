interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Tell a long story."}],"max_tokens":16}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: '{"id":"chatcmpl-2Q8R6YUy88jPHZDEImSb8dd2JEfDZrXv","type":"message","role":"assistant","content":[{"type":"text","text":"Once upon a time, there was a young girl named Lily. Lily loved to"}],"model":"smollm2-135m-instruct","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":13,"input_tokens":1,"output_tokens":16}}'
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
