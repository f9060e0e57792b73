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
        {"id":"chatcmpl-236","object":"chat.completion","created":1798229456,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Red is one of several distinct colours, but in general terms, colors are considered as following: \n\nPrimary, secondary or tertiary colours may come into being and exist on top of the existing three primary ones, also known collectively under the name"},"finish_reason":"length"}],"usage":{"prompt_tokens":19,"completion_tokens":48,"total_tokens":67}}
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
