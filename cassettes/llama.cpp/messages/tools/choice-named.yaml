interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":1024,"messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"name":"get_weather","description":"Gives the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Gives the time in a time zone.","input_schema":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"tool_choice":{"type":"tool","name":"get_weather"}}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: '{"id":"chatcmpl-MQrxyrhBby61T3xNtyYYArFp4LXqjxNM","type":"message","role":"assistant","content":[{"type":"text","text":"Let me look.\n"},{"type":"tool_use","id":"VECuQFxXPH1ZWk4ORWNwCkJUoiefaWyz","name":"get_weather","input":{"city":"Oslo"}}],"model":"smollm2-135m-instruct","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":255,"input_tokens":1,"output_tokens":37}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","max_tokens":1024,"messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":[{"type":"text","text":"Let me look.\n"},{"type":"tool_use","id":"VECuQFxXPH1ZWk4ORWNwCkJUoiefaWyz","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"VECuQFxXPH1ZWk4ORWNwCkJUoiefaWyz","content":"It went well."}]}],"tools":[{"name":"get_weather","description":"Gives the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Gives the time in a time zone.","input_schema":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"tool_choice":{"type":"tool","name":"get_weather"}}'
    headers:
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/messages
  response:
    body:
      string: '{"id":"chatcmpl-AbHx7kqzweId9M8vu6kPk2Ux0isZFe2J","type":"message","role":"assistant","content":[{"type":"text","text":"It went well.\n"},{"type":"tool_use","id":"tMNPY9vp1lBBk78r1OlzADjwz1LfpYg5","name":"get_weather","input":{"city":"Oslo"}}],"model":"smollm2-135m-instruct","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":292,"input_tokens":15,"output_tokens":37}}'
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
