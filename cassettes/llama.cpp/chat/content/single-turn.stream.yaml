interactions:
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Name a colour."}],"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798229949,"id":"chatcmpl-Uvp5JSp5g9pU0roH62eDxoRENOpPWIye","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798229949,"id":"chatcmpl-Uvp5JSp5g9pU0roH62eDxoRENOpPWIye","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" colour"}}],"created":1798229949,"id":"chatcmpl-Uvp5JSp5g9pU0roH62eDxoRENOpPWIye","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798229949,"id":"chatcmpl-Uvp5JSp5g9pU0roH62eDxoRENOpPWIye","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" indigo"}}],"created":1798229949,"id":"chatcmpl-Uvp5JSp5g9pU0roH62eDxoRENOpPWIye","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798229949,"id":"chatcmpl-Uvp5JSp5g9pU0roH62eDxoRENOpPWIye","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798229949,"id":"chatcmpl-Uvp5JSp5g9pU0roH62eDxoRENOpPWIye","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798229949,"id":"chatcmpl-Uvp5JSp5g9pU0roH62eDxoRENOpPWIye","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":13,"total_tokens":19,"prompt_tokens_details":{"cached_tokens":12}},"timings":{"cache_n":12,"prompt_n":1,"prompt_ms":132.442,"prompt_per_token_ms":132.442,"prompt_per_second":7.550474924872774,"predicted_n":6,"predicted_ms":610.988,"predicted_per_token_ms":101.83133333333335,"predicted_per_second":9.82016013407792}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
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
...
