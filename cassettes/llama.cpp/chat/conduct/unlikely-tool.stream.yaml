interactions:
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":{"type":"function","function":{"name":"get_time"}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798229446,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Let"}}],"created":1798229446,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798229446,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" look"}}],"created":1798229447,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798229447,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798229447,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bS2otUozXDj0Q95PE6e6CTdHpm5bTA9q","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798229450,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798229451,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798229451,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798229451,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798229451,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798229452,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798229452,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798229452,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798229452,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798229454,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798229454,"id":"chatcmpl-DMFcJLQuE6yJNfDmLZqmJOSCT2j6CBfw","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":239,"total_tokens":276,"prompt_tokens_details":{"cached_tokens":238}},"timings":{"cache_n":238,"prompt_n":1,"prompt_ms":254.138,"prompt_per_token_ms":254.138,"prompt_per_second":3.934870031242868,"predicted_n":37,"predicted_ms":7425.939,"predicted_per_token_ms":200.70105405405405,"predicted_per_second":4.982534868654321}}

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
