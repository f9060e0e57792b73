interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":1024,"messages":[{"role":"user","content":"Name a colour."}]}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: '{"id":"chatcmpl-sHqM4yuOOggnhPhHU3TmknE4gKPaeFjt","type":"message","role":"assistant","content":[{"type":"text","text":"The colour is indigo."}],"model":"smollm2-135m-instruct","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":12,"input_tokens":1,"output_tokens":6}}'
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
