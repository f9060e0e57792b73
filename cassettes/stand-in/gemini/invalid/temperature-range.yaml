interactions:
- request:
    body: '{"contents":[{"role":"user","parts":[{"text":"Go ahead."}]}],"generationConfig":{"temperature":3}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/models/gemini-2.5-flash:generateContent
  response:
    body:
      string: '{"error": {"code": 400, "message": "generationConfig.temperature: `temperature` lies from 0 to 2 [gemini.temperature-range]", "status": "INVALID_ARGUMENT"}}'
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: ''
metadata:
  date: '2026-12-25'
  model: gemini-2.5-flash
  reply: authored
  server: stand-in
  version: '0.1.0'
version: 1
