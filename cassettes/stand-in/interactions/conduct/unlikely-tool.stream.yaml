interactions:
- request:
    body: '{"model":"gemini-3.5-flash","input":"What is the weather in Oslo?","tools":[{"type":"function","name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","name":"get_time","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"generation_config":{"tool_choice":{"allowed_tools":{"mode":"any","tools":["get_time"]}}},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: |+
        event: interaction.created
        data: {"event_type": "interaction.created", "interaction": {"id": "v1_0ca872671faf20b85cab273b", "object": "interaction", "model": "gemini-3.5-flash", "status": "in_progress"}}

        event: step.start
        data: {"event_type": "step.start", "index": 0, "step": {"type": "thought"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 0, "delta": {"type": "thought_signature", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}}

        event: step.stop
        data: {"event_type": "step.stop", "index": 0}

        event: step.start
        data: {"event_type": "step.start", "index": 1, "step": {"type": "function_call", "id": "fc_462a8adf909b905a4699e648", "name": "get_time", "arguments": {}}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "arguments_delta", "arguments": "{\"city\":"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "arguments_delta", "arguments": " \"example\"}"}}

        event: step.stop
        data: {"event_type": "step.stop", "index": 1}

        event: interaction.completed
        data: {"event_type": "interaction.completed", "interaction": {"id": "v1_0ca872671faf20b85cab273b", "object": "interaction", "model": "gemini-3.5-flash", "status": "requires_action", "usage": {"total_input_tokens": 121, "total_output_tokens": 2, "total_tokens": 123}}}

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
