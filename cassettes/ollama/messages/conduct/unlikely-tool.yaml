interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":256,"messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"name":"get_weather","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"tool","name":"get_time"}}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/messages
  response:
    body:
      string: |
        {"id":"msg_75b4eb476418c52566c237d8","type":"message","role":"assistant","model":"smollm2-135m-instruct","content":[{"type":"text","text":"Let me look.\n"},{"type":"tool_use","id":"call_v11gisj1","name":"get_weather","input":{"city":"Oslo"}}],"stop_reason":"tool_use","usage":{"input_tokens":223,"output_tokens":37}}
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
