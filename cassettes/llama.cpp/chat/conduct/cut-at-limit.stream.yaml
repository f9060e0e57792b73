interactions:
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Tell a long story."}],"max_completion_tokens":16,"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798229975,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Once"}}],"created":1798229975,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" upon"}}],"created":1798229975,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798229975,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798229975,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798229975,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798229975,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" young"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" girl"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" named"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lily"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lily"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" loved"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798229976,"id":"chatcmpl-ieYgyLcCwWwFX3S6gVTgNVHq1L9qlZ37","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":14,"total_tokens":30,"prompt_tokens_details":{"cached_tokens":13}},"timings":{"cache_n":13,"prompt_n":1,"prompt_ms":109.186,"prompt_per_token_ms":109.186,"prompt_per_second":9.158683347681936,"predicted_n":16,"predicted_ms":1372.585,"predicted_per_token_ms":85.7865625,"predicted_per_second":11.656837281479834}}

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
