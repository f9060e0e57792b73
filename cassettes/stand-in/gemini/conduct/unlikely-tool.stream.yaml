interactions:
- request:
    body: '{"contents":[{"parts":[{"text":"What is the weather in Oslo?"}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}],"toolConfig":{"functionCallingConfig":{"mode":"ANY","allowedFunctionNames":["get_time"]}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/models/gemini-2.5-flash:streamGenerateContent?alt=sse
  response:
    body:
      string: |+
        data: {"candidates": [{"content": {"role": "model", "parts": [{"functionCall": {"name": "get_time", "args": {"city": "example"}}, "thoughtSignature": "c3RhbmQtaW4gc2lnbmF0dXJl"}]}, "finishReason": "STOP", "index": 0}], "usageMetadata": {"promptTokenCount": 113, "candidatesTokenCount": 2, "totalTokenCount": 115}, "modelVersion": "gemini-2.5-flash", "responseId": "a2d7c93ff81cc784e011a2a2"}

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
