interactions:
- request:
    body: '{"model":"gemini-3.5-flash","input":[{"type":"user_input","content":[{"type":"text","text":"What is the weather in Oslo?"}]}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"generation_config":{"tool_choice":{"allowed_tools":{"mode":"any","tools":["get_weather"]}}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: |+
        event: interaction.created
        data: {"event_type": "interaction.created", "interaction": {"id": "v1_c74df81de2826f3ae43df867", "object": "interaction", "model": "gemini-3.5-flash", "status": "in_progress"}}

        event: step.start
        data: {"event_type": "step.start", "index": 0, "step": {"type": "thought"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 0, "delta": {"type": "thought_signature", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}}

        event: step.stop
        data: {"event_type": "step.stop", "index": 0}

        event: step.start
        data: {"event_type": "step.start", "index": 1, "step": {"type": "function_call", "id": "fc_09a3a05e2f99f7147b7e60da", "name": "get_weather", "arguments": {}}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "arguments_delta", "arguments": "{\"city\":"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "arguments_delta", "arguments": " \"example\"}"}}

        event: step.stop
        data: {"event_type": "step.stop", "index": 1}

        event: interaction.completed
        data: {"event_type": "interaction.completed", "interaction": {"id": "v1_c74df81de2826f3ae43df867", "object": "interaction", "model": "gemini-3.5-flash", "status": "requires_action", "usage": {"total_input_tokens": 162, "total_output_tokens": 2, "total_tokens": 164}}}

        event: done
        data: [DONE]

    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"gemini-3.5-flash","input":[{"type":"user_input","content":[{"type":"text","text":"What is the weather in Oslo?"}]},{"type":"thought","signature":"c3RhbmQtaW4gc2lnbmF0dXJl"},{"type":"function_call","id":"fc_09a3a05e2f99f7147b7e60da","name":"get_weather","arguments":{"city":"example"}},{"type":"function_result","call_id":"fc_09a3a05e2f99f7147b7e60da","name":"get_weather","result":"It went well."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}],"generation_config":{"tool_choice":{"allowed_tools":{"mode":"any","tools":["get_weather"]}}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: |+
        event: interaction.created
        data: {"event_type": "interaction.created", "interaction": {"id": "v1_73a6e78f9b90a5660e34b4eb", "object": "interaction", "model": "gemini-3.5-flash", "status": "in_progress"}}

        event: step.start
        data: {"event_type": "step.start", "index": 0, "step": {"type": "thought"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 0, "delta": {"type": "thought_signature", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}}

        event: step.stop
        data: {"event_type": "step.stop", "index": 0}

        event: step.start
        data: {"event_type": "step.start", "index": 1, "step": {"type": "function_call", "id": "fc_57c23cf12ac9f7c0215febb2", "name": "get_weather", "arguments": {}}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "arguments_delta", "arguments": "{\"city\":"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "arguments_delta", "arguments": " \"example\"}"}}

        event: step.stop
        data: {"event_type": "step.stop", "index": 1}

        event: interaction.completed
        data: {"event_type": "interaction.completed", "interaction": {"id": "v1_73a6e78f9b90a5660e34b4eb", "object": "interaction", "model": "gemini-3.5-flash", "status": "requires_action", "usage": {"total_input_tokens": 238, "total_output_tokens": 2, "total_tokens": 240}}}

        event: done
        data: [DONE]

    headers:
      content-type:
      - text/event-stream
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
...
