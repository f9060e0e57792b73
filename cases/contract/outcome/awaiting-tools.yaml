why: A reply that calls a tool is not complete, even where it ends with the ordinary stop.
turns:
  - {request: {toolset_id: billing-2.0.0}, reply: signed-call}
