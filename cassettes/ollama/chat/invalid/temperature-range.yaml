interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Go ahead."}],"temperature":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |
        {"id":"chatcmpl-783","object":"chat.completion","created":1798229986,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"I'm thrilled to share the latest news from our team at the University of Greenfield! We've just completed a groundbreaking study on the impact of climate change on coastal ecosystems, and I couldn't be more excited about what we've uncovered."},"finish_reason":"length"}],"usage":{"prompt_tokens":12,"completion_tokens":48,"total_tokens":60}}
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
