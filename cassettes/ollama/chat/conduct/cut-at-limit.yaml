interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Tell a long story."}],"max_completion_tokens":16}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |
        {"id":"chatcmpl-656","object":"chat.completion","created":1798229972,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Once upon a time, there was a young girl named Lily who lived in a small village surrounded by rolling hills and dense forests. She loved playing with her friends and helping out around the village. One day, while exploring the woods, Lily"},"finish_reason":"length"}],"usage":{"prompt_tokens":14,"completion_tokens":48,"total_tokens":62}}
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
