interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":{"type":"function","function":{"name":"get_time"}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Let me look.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"PH5gggFMfiXHzdA9cd6uCH4Q9FEWk1Of"}]}}],"created":1798229987,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":37,"prompt_tokens":239,"total_tokens":276,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-0FIAqjqe0LZVSbArpF1o6IPCF4YhLbvN","timings":{"cache_n":1,"prompt_n":238,"prompt_ms":4134.191,"prompt_per_token_ms":17.370550420168065,"prompt_per_second":57.56869965611168,"predicted_n":37,"predicted_ms":6728.598,"predicted_per_token_ms":181.85399999999998,"predicted_per_second":5.498916713407459}}'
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
