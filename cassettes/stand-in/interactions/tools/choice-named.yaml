interactions:
- request:
    body: '{"model":"gemini-3.5-flash","input":[{"type":"user_input","content":[{"type":"text","text":"What is the weather in Oslo?"}]}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"generation_config":{"tool_choice":{"allowed_tools":{"mode":"any","tools":["get_weather"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: '{"id": "v1_39c9eb18f6d72404d8644c3f", "object": "interaction", "model": "gemini-3.5-flash", "status": "requires_action", "usage": {"total_input_tokens": 158, "total_output_tokens": 2, "total_tokens": 160}, "steps": [{"type": "thought", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}, {"type": "function_call", "id": "fc_4db8c2012b1cb2fdcb6d1409", "name": "get_weather", "arguments": {"city": "example"}}]}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"gemini-3.5-flash","input":[{"type":"user_input","content":[{"type":"text","text":"What is the weather in Oslo?"}]},{"type":"thought","signature":"c3RhbmQtaW4gc2lnbmF0dXJl"},{"type":"function_call","id":"fc_4db8c2012b1cb2fdcb6d1409","name":"get_weather","arguments":{"city":"example"}},{"type":"function_result","call_id":"fc_4db8c2012b1cb2fdcb6d1409","name":"get_weather","result":"It went well."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"generation_config":{"tool_choice":{"allowed_tools":{"mode":"any","tools":["get_weather"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: '{"id": "v1_2cc1a732c62efa04ea4749b3", "object": "interaction", "model": "gemini-3.5-flash", "status": "requires_action", "usage": {"total_input_tokens": 234, "total_output_tokens": 2, "total_tokens": 236}, "steps": [{"type": "thought", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}, {"type": "function_call", "id": "fc_342cc3622677adf5c4b258af", "name": "get_weather", "arguments": {"city": "example"}}]}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: gemini-3.5-flash
  reply: authored
  server: stand-in
  version: '0.1.0'
version: 1
