why: A format that has no handles cannot promise a stored turn.
providers: [chat, messages, gemini, converse]
turns:
  - request: {store: true}
    refusal: unsupported_capability
    capability: stateful_continuation
