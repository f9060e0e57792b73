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
        {"id":"chatcmpl-823","object":"chat.completion","created":1798229403,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Let me look.\n","tool_calls":[{"id":"call_oloofrv1","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":240,"completion_tokens":37,"total_tokens":277}}
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":"Let me look.\n","tool_calls":[{"id":"call_oloofrv1","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}}]},{"role":"tool","tool_call_id":"call_oloofrv1","content":"It went well."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}}],"tool_choice":{"type":"function","function":{"name":"get_weather"}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/chat/completions
  response:
    body:
      string: |
        {"id":"chatcmpl-733","object":"chat.completion","created":1798229410,"model":"smollm2-135m-instruct","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"I'm sorry to hear you had a good run - congratulations on your trip! The weather in both cities was nice so far, but there were definitely some variations that the initial maps took for the exact local condition, as you may have"},"finish_reason":"length"}],"usage":{"prompt_tokens":290,"completion_tokens":48,"total_tokens":338}}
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
