interactions:
- request:
    body: '{"model":"gemini-3.5-flash","input":"Name a colour.","stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/interactions
  response:
    body:
      string: |+
        event: interaction.created
        data: {"event_type": "interaction.created", "interaction": {"id": "v1_b012facd3518273be16238f5", "object": "interaction", "model": "gemini-3.5-flash", "status": "in_progress"}}

        event: step.start
        data: {"event_type": "step.start", "index": 0, "step": {"type": "thought"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 0, "delta": {"type": "thought_signature", "signature": "c3RhbmQtaW4gc2lnbmF0dXJl"}}

        event: step.stop
        data: {"event_type": "step.stop", "index": 0}

        event: step.start
        data: {"event_type": "step.start", "index": 1, "step": {"type": "model_output"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "text", "text": "This"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "text", "text": " is"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "text", "text": " wireproof's"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "text", "text": " stand-in"}}

        event: step.delta
        data: {"event_type": "step.delta", "index": 1, "delta": {"type": "text", "text": " provider."}}

        event: step.stop
        data: {"event_type": "step.stop", "index": 1}

        event: interaction.completed
        data: {"event_type": "interaction.completed", "interaction": {"id": "v1_b012facd3518273be16238f5", "object": "interaction", "model": "gemini-3.5-flash", "status": "completed", "usage": {"total_input_tokens": 19, "total_output_tokens": 5, "total_tokens": 24}}}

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
