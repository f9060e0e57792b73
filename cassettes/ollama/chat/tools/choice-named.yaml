interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |
        {"id":"chatcmpl-849","object":"chat.completion","created":1798229963,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Let me look.\n","tool_calls":[{"id":"call_dctba4t0","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":240,"completion_tokens":37,"total_tokens":277}}
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":"Let me look.\n","tool_calls":[{"id":"call_dctba4t0","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_dctba4t0","content":"It went well."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |
        {"id":"chatcmpl-100","object":"chat.completion","created":1798229965,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"That's great! I'm glad we were able to get a good answer from the user. If you have any more questions or need further assistance, feel free to ask. Good luck with your trip!"},"finish_reason":"stop"}],"usage":{"prompt_tokens":290,"completion_tokens":42,"total_tokens":332}}
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: ollama
  version: '0.24.0'
version: 1
