interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":16,"messages":"Name a colour."}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/messages
  response:
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"json: cannot unmarshal string into Go struct field MessagesRequest.messages of type []anthropic.MessageParam"},"request_id":"req_67879502e8b4444137c299f5"}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: ollama
  version: '0.24.0'
version: 1
