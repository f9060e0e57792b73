interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Name a colour."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |
        {"id":"chatcmpl-661","object":"chat.completion","created":1798229950,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The name of the colour is blue, which is derived from the Greek word \"bios,\" meaning life or soul. In ancient Greece, blue was associated with the color of the sky and the gods, symbolizing the essence of life and the"},"finish_reason":"length"}],"usage":{"prompt_tokens":13,"completion_tokens":48,"total_tokens":61}}
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: ollama
  version: '0.24.0'
version: 1
