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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"Let me look.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"Fn17XxzKi2w79sYlycaFhHw0rmNB6Jpb"}]}}],"created":1798229399,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":37,"prompt_tokens":256,"total_tokens":293,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-sH1rgRk8Np85nhzHYdWTgR6RB8pCE9f8","timings":{"cache_n":1,"prompt_n":255,"prompt_ms":4007.113,"prompt_per_token_ms":15.714168627450979,"prompt_per_second":63.63683779319426,"predicted_n":37,"predicted_ms":7771.196,"predicted_per_token_ms":210.03232432432432,"predicted_per_second":4.7611718968354415}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":"Let me look.\n","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"Fn17XxzKi2w79sYlycaFhHw0rmNB6Jpb"}]},{"role":"tool","tool_call_id":"Fn17XxzKi2w79sYlycaFhHw0rmNB6Jpb","content":"It went well."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It went well."}}],"created":1798229403,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":307,"total_tokens":312,"prompt_tokens_details":{"cached_tokens":292}},"id":"chatcmpl-KIAyuZjGjecFBPwnsNWThCWyVcnmGpEo","timings":{"cache_n":292,"prompt_n":15,"prompt_ms":3085.224,"prompt_per_token_ms":205.6816,"prompt_per_second":4.861883610395874,"predicted_n":5,"predicted_ms":1260.258,"predicted_per_token_ms":252.0516,"predicted_per_second":3.9674415873575093}}'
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
