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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798229988,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Let"}}],"created":1798229988,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798229988,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" look"}}],"created":1798229988,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798229988,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798229988,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"TYnyIXPJOaEQrz3z0HGt8VApwIna0eoV","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798229991,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798229992,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798229992,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798229992,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798229992,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798229992,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798229993,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798229993,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798229993,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798229995,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798229995,"id":"chatcmpl-wWJAl286yWKvlJcAfBn6ZDPfhhgJNd7S","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":239,"total_tokens":276,"prompt_tokens_details":{"cached_tokens":238}},"timings":{"cache_n":238,"prompt_n":1,"prompt_ms":207.415,"prompt_per_token_ms":207.415,"prompt_per_second":4.821252079164959,"predicted_n":37,"predicted_ms":7527.189,"predicted_per_token_ms":203.43754054054054,"predicted_per_second":4.9155136133821005}}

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
