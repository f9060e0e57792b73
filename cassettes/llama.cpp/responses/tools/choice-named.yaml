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
      string: '{"completed_at":1798230017,"created_at":1798230017,"id":"resp_3B0qdowL7kFXgm4ufxwPYUBhMJuHGu1p","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"id":"msg_sJugvPFoKiNhDKF3pCQSfi04hSAGeBtX","role":"assistant","status":"completed","type":"message"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_YCCStD9QwBq9MWcAL65khmxHZIHRu1Vo","name":"get_weather"}],"status":"completed","usage":{"input_tokens":256,"output_tokens":37,"total_tokens":293,"input_tokens_details":{"cached_tokens":255}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Let me look.\n"}],"id":"msg_sJugvPFoKiNhDKF3pCQSfi04hSAGeBtX","role":"assistant","status":"completed","type":"message"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_YCCStD9QwBq9MWcAL65khmxHZIHRu1Vo","name":"get_weather"},{"type":"function_call_output","call_id":"fc_YCCStD9QwBq9MWcAL65khmxHZIHRu1Vo","output":"It went well."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://llama.cpp.invalid/v1/responses
  response:
    body:
      string: '{"completed_at":1798230021,"created_at":1798230021,"id":"resp_lcCbTwDis7B3mE8ixYg9lGn1JD21w3Q2","model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"It went well."}],"id":"msg_ykymzJVMrcmEImwWChPQtlCkLZjHzAsk","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":307,"output_tokens":5,"total_tokens":312,"input_tokens_details":{"cached_tokens":292}}}'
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
