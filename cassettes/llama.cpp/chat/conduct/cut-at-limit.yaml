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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Once upon a time, there was a young girl named Lily. Lily loved to"}}],"created":1798229425,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":14,"total_tokens":30,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-B0WdVsMuw22yCxeICqV1B4NqX8XRZ0Ll","timings":{"cache_n":1,"prompt_n":13,"prompt_ms":1636.398,"prompt_per_token_ms":125.87676923076923,"prompt_per_second":7.9442776146145375,"predicted_n":16,"predicted_ms":2722.975,"predicted_per_token_ms":170.1859375,"predicted_per_second":5.8759261469532404}}'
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
