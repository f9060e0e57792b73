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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The colour is indigo."}}],"created":1798229385,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":13,"total_tokens":19,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-hgXO2Bytgh3Xs4mlGbsuMU1lEWvY9wPE","timings":{"cache_n":0,"prompt_n":13,"prompt_ms":965.639,"prompt_per_token_ms":74.27992307692308,"prompt_per_second":13.462587985779365,"predicted_n":6,"predicted_ms":113.44,"predicted_per_token_ms":18.906666666666666,"predicted_per_second":52.89139633286319}}'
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
