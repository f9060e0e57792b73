why: A stored turn passes on its conversation, and not its instructions, tools or settings.
providers: [responses, interactions]
profile: {parameters: {temperature: 0.5}}
turns:
  - request: {store: true, toolset_id: billing-2.0.0}
    reply: signed-call
  - given: [handle]
    request:
      store: true
      toolset_id: billing-2.0.0
      output_schema_id: ticket-label-1.1.0
      messages: [{role: tool, tool_call_id: <<CALL_ID>>, content: Charged twice in March.}]
