why: A call with invalid arguments is recorded as such, and can be answered with an error so that the model tries again.
turns:
  - {request: {toolset_id: billing-2.0.0}, reply: invalid-call}
  - given: [snapshot]
    request:
      toolset_id: billing-2.0.0
      messages: [{role: tool, tool_call_id: <<CALL_ID>>, content: The number is to be text., is_error: true}]
