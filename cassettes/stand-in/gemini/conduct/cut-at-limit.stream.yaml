interactions:
- request:
    body: '{"contents":[{"parts":[{"text":"Tell a long story."}]}],"generationConfig":{"maxOutputTokens":16}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/models/gemini-2.5-flash:streamGenerateContent?alt=sse
  response:
    body:
      string: |+
        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": "This"}]}, "index": 0}], "usageMetadata": {"promptTokenCount": 27, "candidatesTokenCount": 5, "totalTokenCount": 32}, "modelVersion": "gemini-2.5-flash", "responseId": "4a9709a82091b5283fd974ae"}

        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": " is"}]}, "index": 0}], "usageMetadata": {"promptTokenCount": 27, "candidatesTokenCount": 5, "totalTokenCount": 32}, "modelVersion": "gemini-2.5-flash", "responseId": "4a9709a82091b5283fd974ae"}

        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": " wireproof's"}]}, "index": 0}], "usageMetadata": {"promptTokenCount": 27, "candidatesTokenCount": 5, "totalTokenCount": 32}, "modelVersion": "gemini-2.5-flash", "responseId": "4a9709a82091b5283fd974ae"}

        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": " stand-in"}]}, "index": 0}], "usageMetadata": {"promptTokenCount": 27, "candidatesTokenCount": 5, "totalTokenCount": 32}, "modelVersion": "gemini-2.5-flash", "responseId": "4a9709a82091b5283fd974ae"}

        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": " provider."}]}, "finishReason": "STOP", "index": 0}], "usageMetadata": {"promptTokenCount": 27, "candidatesTokenCount": 5, "totalTokenCount": 32}, "modelVersion": "gemini-2.5-flash", "responseId": "4a9709a82091b5283fd974ae"}

    headers:
      content-type:
      - text/event-stream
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
...
