interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Tell a long story."}],"max_completion_tokens":16}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Once upon a time, there was a young girl named Lily. Lily loved to"}}],"created":1798229975,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":14,"total_tokens":30,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-7doaLetnA4gCkeXx3Jnmm2bMP8XXuzyM","timings":{"cache_n":1,"prompt_n":13,"prompt_ms":808.717,"prompt_per_token_ms":62.208999999999996,"prompt_per_second":16.074844475879697,"predicted_n":16,"predicted_ms":1500.78,"predicted_per_token_ms":93.79875,"predicted_per_second":10.661122882767629}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: llama.cpp
  version: '9222'
version: 1
