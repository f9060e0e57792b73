interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798229479,"created_at":1798229479,"id":"resp_bSi7ajZpnZpcMKOPu9wCEE0keXLXYWOY","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"id":"msg_jXFiRWJwjZTE8PIu6SXgMJRLA7mtjIMY","role":"assistant","status":"completed","type":"message"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_zcTQgT3uNQBMAE1IkYxLKbqjkZ1gXep6","name":"get_weather"}],"status":"completed","usage":{"input_tokens":256,"output_tokens":37,"total_tokens":293,"input_tokens_details":{"cached_tokens":255}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"id":"msg_jXFiRWJwjZTE8PIu6SXgMJRLA7mtjIMY","role":"assistant","status":"completed","type":"message"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_zcTQgT3uNQBMAE1IkYxLKbqjkZ1gXep6","name":"get_weather"},{"type":"function_call_output","call_id":"fc_zcTQgT3uNQBMAE1IkYxLKbqjkZ1gXep6","output":"It went well."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798229483,"created_at":1798229483,"id":"resp_eWqqiQLqZr0xwYz1rdYzSrzZltOmubeh","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It went well."}],"id":"msg_VGY4XUb0tvQ9uDOikDY2YsHcYtvbLAml","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":307,"output_tokens":5,"total_tokens":312,"input_tokens_details":{"cached_tokens":292}}}'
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
