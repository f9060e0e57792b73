interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Let me look.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"N5TorX2vWIlceRuwyLsr1wVuueU3No7A"}]}}],"created":1798229962,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":37,"prompt_tokens":256,"total_tokens":293,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-NHjkLlhDGdpXgoO2TsIFhV4nWA7yG5tE","timings":{"cache_n":1,"prompt_n":255,"prompt_ms":6054.849,"prompt_per_token_ms":23.744505882352943,"prompt_per_second":42.11500567561635,"predicted_n":37,"predicted_ms":6368.938,"predicted_per_token_ms":172.13345945945946,"predicted_per_second":5.809445782012636}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":"Let me look.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"N5TorX2vWIlceRuwyLsr1wVuueU3No7A"}]},{"role":"tool","tool_call_id":"N5TorX2vWIlceRuwyLsr1wVuueU3No7A","content":"It went well."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It went well."}}],"created":1798229964,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":307,"total_tokens":312,"prompt_tokens_details":{"cached_tokens":292}},"id":"chatcmpl-0U6EhNt3XD3kORLehIkCz7sBppRoDDPl","timings":{"cache_n":292,"prompt_n":15,"prompt_ms":1739.142,"prompt_per_token_ms":115.9428,"prompt_per_second":8.624942644131416,"predicted_n":5,"predicted_ms":612.539,"predicted_per_token_ms":122.5078,"predicted_per_second":8.162745555793183}}'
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
