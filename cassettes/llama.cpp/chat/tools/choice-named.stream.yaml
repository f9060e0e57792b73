interactions:
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798229964,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Let"}}],"created":1798229964,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798229965,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" look"}}],"created":1798229965,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798229965,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798229965,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"pzJGtEpZESt2HdoXxo2yucdJ4ehTWR7N","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798229967,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798229968,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798229968,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798229968,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798229968,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798229968,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798229968,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798229968,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798229969,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798229970,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798229970,"id":"chatcmpl-Mta8Xf8aemGyPfNOc2Qxu0WTsKkdiNsp","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":256,"total_tokens":293,"prompt_tokens_details":{"cached_tokens":255}},"timings":{"cache_n":255,"prompt_n":1,"prompt_ms":164.067,"prompt_per_token_ms":164.067,"prompt_per_second":6.095070916150109,"predicted_n":37,"predicted_ms":5143.924,"predicted_per_token_ms":139.02497297297296,"predicted_per_second":7.1929523064493175}}

        data: [DONE]

    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
- request:
    body: '{"stream_options":{"include_usage":true},"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":"Let me look.\n","tool_calls":[{"id":"pzJGtEpZESt2HdoXxo2yucdJ4ehTWR7N","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"pzJGtEpZESt2HdoXxo2yucdJ4ehTWR7N","content":"It went well."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798229972,"id":"chatcmpl-pXx6aP8H8JVTpOvBCZDvlwO1G34AX1Le","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798229972,"id":"chatcmpl-pXx6aP8H8JVTpOvBCZDvlwO1G34AX1Le","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798229972,"id":"chatcmpl-pXx6aP8H8JVTpOvBCZDvlwO1G34AX1Le","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" well"}}],"created":1798229972,"id":"chatcmpl-pXx6aP8H8JVTpOvBCZDvlwO1G34AX1Le","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798229972,"id":"chatcmpl-pXx6aP8H8JVTpOvBCZDvlwO1G34AX1Le","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798229972,"id":"chatcmpl-pXx6aP8H8JVTpOvBCZDvlwO1G34AX1Le","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798229972,"id":"chatcmpl-pXx6aP8H8JVTpOvBCZDvlwO1G34AX1Le","model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":307,"total_tokens":312,"prompt_tokens_details":{"cached_tokens":292}},"timings":{"cache_n":292,"prompt_n":15,"prompt_ms":1872.576,"prompt_per_token_ms":124.83840000000001,"prompt_per_second":8.010355787962679,"predicted_n":5,"predicted_ms":860.86,"predicted_per_token_ms":172.172,"predicted_per_second":5.808145343029064}}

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
