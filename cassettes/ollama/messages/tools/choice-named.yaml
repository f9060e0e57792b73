interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":1024,"messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"name":"get_weather","description":"Gives the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Gives the time in a time zone.","input_schema":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"tool_choice":{"type":"tool","name":"get_weather"}}'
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
        {"id":"msg_963484851fd9283f333e0815","type":"message","role":"assistant","model":"smollm2-135m-instruct","content":[{"type":"text","text":"Let me look.\n"},{"type":"tool_use","id":"call_g4q1ree9","name":"get_weather","input":{"city":"Oslo"}}],"stop_reason":"tool_use","usage":{"input_tokens":240,"output_tokens":37}}
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":1024,"messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":[{"type":"text","text":"Let me look.\n"},{"type":"tool_use","id":"call_g4q1ree9","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_g4q1ree9","content":"It went well."}]}],"tools":[{"name":"get_weather","description":"Gives the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Gives the time in a time zone.","input_schema":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"tool_choice":{"type":"tool","name":"get_weather"}}'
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
        {"id":"msg_3ff564f966302a7d31b69fd1","type":"message","role":"assistant","model":"smollm2-135m-instruct","content":[{"type":"text","text":"That's great! I'm glad we were able to get a good answer from the user. If you have any more questions or need further assistance, feel free to ask. Good luck with your trip!"}],"stop_reason":"end_turn","usage":{"input_tokens":290,"output_tokens":42}}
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
