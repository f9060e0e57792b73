interactions:
- request:
    body: '{"model":"gemini-3.5-flash","input":7}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: '{"error": {"code": "invalid_request", "message": "input: expected an object, an array, null or a string, found an integer [interactions.schema]"}}'
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: ''
metadata:
  date: '2026-12-25'
  model: gemini-3.5-flash
  reply: authored
  server: stand-in
  version: '0.1.0'
version: 1
