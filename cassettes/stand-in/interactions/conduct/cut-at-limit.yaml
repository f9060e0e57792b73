interactions:
- request:
    body: '{"model":"gemini-3.5-flash","input":"Tell a long story.","generation_config":{"max_output_tokens":16}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: '{"id": "v1_a6a8e38d1ec8bef3bf4f6dc6", "object": "interaction", "model": "gemini-3.5-flash", "status": "completed", "usage": {"total_input_tokens": 28, "total_output_tokens": 5, "total_tokens": 33}, "steps": [{"type": "thought", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}, {"type": "model_output", "content": [{"type": "text", "text": "This is wireproof''s stand-in provider."}]}]}'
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
