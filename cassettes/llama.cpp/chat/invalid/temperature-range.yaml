interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Go ahead."}],"temperature":3}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"I''m thrilled to be here! Our project, a project that will explore the relationship between ancient Mesopotamian art and its modern counterpart in modern society, has garnered quite a bit of attention. I''m excited to share more details, but please"}}],"created":1798230002,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":48,"prompt_tokens":12,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-lYiE2MDZlGctPoJ8wtoS3mfzET1JuesX","timings":{"cache_n":1,"prompt_n":11,"prompt_ms":840.283,"prompt_per_token_ms":76.38936363636364,"prompt_per_second":13.09082773303756,"predicted_n":48,"predicted_ms":6244.712,"predicted_per_token_ms":130.09816666666669,"predicted_per_second":7.6865033967939596}}'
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
