interactions:
- request:
    body: '{"contents":[{"parts":[{"text":"Tell a long story."}]}],"generationConfig":{"maxOutputTokens":16}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/models/gemini-2.5-flash:generateContent
  response:
    body:
      string: '{"candidates": [{"content": {"role": "model", "parts": [{"text": "This is wireproof''s stand-in provider."}]}, "finishReason": "STOP", "index": 0}], "usageMetadata": {"promptTokenCount": 27, "candidatesTokenCount": 5, "totalTokenCount": 32}, "modelVersion": "gemini-2.5-flash", "responseId": "1de55433fe89c779f8561e18"}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: gemini-2.5-flash
  reply: authored
  server: stand-in
  version: '0.1.0'
version: 1
