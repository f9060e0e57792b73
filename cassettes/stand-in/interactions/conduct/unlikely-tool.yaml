interactions:
- request:
    body: '{"model":"gemini-3.5-flash","input":"What is the weather in Oslo?","tools":[{"type":"function","name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"generation_config":{"tool_choice":{"allowed_tools":{"mode":"any","tools":["get_time"]}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: '{"id": "v1_305ec21961c5510eb713c6f6", "object": "interaction", "model": "gemini-3.5-flash", "status": "requires_action", "usage": {"total_input_tokens": 117, "total_output_tokens": 2, "total_tokens": 119}, "steps": [{"type": "thought", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}, {"type": "function_call", "id": "fc_c0785a55bcea7613fe099dd7", "name": "get_time", "arguments": {"city": "example"}}]}'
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
