why: An expired handle is rebuilt from its snapshot, item for item. It never becomes a summary.
providers: [responses, interactions]
profile: {model: {by_format: {responses: gpt-5.5, interactions: gemini-3.1-flash-lite}}}
turns:
  - request: {store: true, toolset_id: billing-2.0.0}
    reply: signed-call
  - given: [handle, snapshot]
    day: 90
    request:
      toolset_id: billing-2.0.0
      messages: [{role: tool, tool_call_id: <<CALL_ID>>, content: Charged twice in March.}]
    rebuilt: true
    diagnostics: [rebuilt_from_snapshot]
