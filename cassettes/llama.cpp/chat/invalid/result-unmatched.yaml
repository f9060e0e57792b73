interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","messages":[{"role":"user","content":"Name a colour."},{"role":"tool","tool_call_id":"call_1","content":"Red"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Red is a colour that is associated with fire, passion, and warmth. It is often associated with the sun, the moon, and the fire that burns through the earth. Red is a colour that is often associated with fire, passion,"}}],"created":1798230008,"model":"smollm2-135m-instruct","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":48,"prompt_tokens":19,"total_tokens":67,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-olH3K73mwq0lPRMPgfZDg5rVrBNXOK42","timings":{"cache_n":10,"prompt_n":9,"prompt_ms":666.762,"prompt_per_token_ms":74.08466666666666,"prompt_per_second":13.49806977602203,"predicted_n":48,"predicted_ms":5079.676,"predicted_per_token_ms":105.82658333333335,"predicted_per_second":9.4494215772817}}'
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
