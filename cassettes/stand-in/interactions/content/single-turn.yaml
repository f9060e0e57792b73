interactions:
- request:
    body: '{"model":"gemini-3.5-flash","input":"Name a colour."}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: '{"id": "v1_bbf199ea25d7a468ed92a2ab", "object": "interaction", "model": "gemini-3.5-flash", "status": "completed", "usage": {"total_input_tokens": 15, "total_output_tokens": 5, "total_tokens": 20}, "steps": [{"type": "thought", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}, {"type": "model_output", "content": [{"type": "text", "text": "This is wireproof''s stand-in provider."}]}]}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: gemini-3.5-flash
  reply: authored
  server: stand-in
  version: '0.1.0'
version: 1
