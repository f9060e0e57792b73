interactions:
- request:
    body: '{"contents":[{"role":"user","parts":[{"text":"Name a colour."}]}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/models/gemini-2.5-flash:streamGenerateContent?alt=sse
  response:
    body:
      string: |+
        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": "This"}]}, "index": 0}], "usageMetadata": {"promptTokenCount": 18, "candidatesTokenCount": 5, "totalTokenCount": 23}, "modelVersion": "gemini-2.5-flash", "responseId": "7006684eef9c3cce696576af"}

        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": " is"}]}, "index": 0}], "usageMetadata": {"promptTokenCount": 18, "candidatesTokenCount": 5, "totalTokenCount": 23}, "modelVersion": "gemini-2.5-flash", "responseId": "7006684eef9c3cce696576af"}

        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": " wireproof's"}]}, "index": 0}], "usageMetadata": {"promptTokenCount": 18, "candidatesTokenCount": 5, "totalTokenCount": 23}, "modelVersion": "gemini-2.5-flash", "responseId": "7006684eef9c3cce696576af"}

        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": " stand-in"}]}, "index": 0}], "usageMetadata": {"promptTokenCount": 18, "candidatesTokenCount": 5, "totalTokenCount": 23}, "modelVersion": "gemini-2.5-flash", "responseId": "7006684eef9c3cce696576af"}

        data: {"candidates": [{"content": {"role": "model", "parts": [{"text": " provider."}]}, "finishReason": "STOP", "index": 0}], "usageMetadata": {"promptTokenCount": 18, "candidatesTokenCount": 5, "totalTokenCount": 23}, "modelVersion": "gemini-2.5-flash", "responseId": "7006684eef9c3cce696576af"}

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
