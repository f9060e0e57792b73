interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Name a colour."},{"role":"tool","tool_call_id":"call_1","content":"Red"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |
        {"id":"chatcmpl-454","object":"chat.completion","created":1798229989,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"A red is an extremely strong and vibrant color that can be found in many different forms, including:\n\n1. Red wine: This is the most common type of red wine, made from fermented grapes. It has a rich, deep red"},"finish_reason":"length"}],"usage":{"prompt_tokens":19,"completion_tokens":48,"total_tokens":67}}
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
