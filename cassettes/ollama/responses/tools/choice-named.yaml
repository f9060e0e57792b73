interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |
        {"id":"resp_572057","object":"response","created_at":1798230004,"completed_at":1798230004,"status":"completed","incomplete_details":null,"model":"smollm2-135m-instruct","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_572057_0","type":"function_call","status":"completed","call_id":"call_41puj3u3","name":"get_weather","arguments":"{\"city\":\"Oslo\"}"}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","strict":false,"parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":240,"output_tokens":37,"total_tokens":277,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"},{"id":"fc_resp_572057_0","type":"function_call","status":"completed","call_id":"call_41puj3u3","name":"get_weather","arguments":"{\"city\":\"Oslo\"}"},{"type":"function_call_output","call_id":"call_41puj3u3","output":"It went well."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |
        {"id":"resp_871752","object":"response","created_at":1798230009,"completed_at":1798230009,"status":"completed","incomplete_details":null,"model":"smollm2-135m-instruct","previous_response_id":null,"instructions":null,"output":[{"id":"msg_346391","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"You're welcome! I'm glad we were able to work together on this project. If you have any more questions or need further assistance, feel free to ask. Good luck with your trip to Paris and Peru!","annotations":[],"logprobs":[]}]}],"error":null,"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","strict":false,"parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"}},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","strict":false,"parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":1,"reasoning":null,"usage":{"input_tokens":285,"output_tokens":44,"total_tokens":329,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":null,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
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
