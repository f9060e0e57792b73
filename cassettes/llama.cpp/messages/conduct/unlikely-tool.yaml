interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":256,"messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"name":"get_weather","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"tool","name":"get_time"}}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: '{"id":"chatcmpl-7QfB6hGCgTZKoWC6LS1lW3gVvraDeg8M","type":"message","role":"assistant","content":[{"type":"text","text":"Let me look.\n"},{"type":"tool_use","id":"TC0y1qOuJiab5kmoKfPLWO3Pmd0y1z2X","name":"get_weather","input":{"city":"Oslo"}}],"model":"smollm2-135m-instruct","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":238,"input_tokens":1,"output_tokens":37}}'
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
