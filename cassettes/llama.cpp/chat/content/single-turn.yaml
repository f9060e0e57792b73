interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Name a colour."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The colour is indigo."}}],"created":1798229946,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":13,"total_tokens":19,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-5QpA7jLuxmcIdFL6XUawPS96Glj3j5ND","timings":{"cache_n":0,"prompt_n":13,"prompt_ms":1149.66,"prompt_per_token_ms":88.43538461538462,"prompt_per_second":11.307690969504026,"predicted_n":6,"predicted_ms":506.126,"predicted_per_token_ms":84.35433333333333,"predicted_per_second":11.854755535182939}}'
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
