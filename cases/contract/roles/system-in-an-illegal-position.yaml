why: Anthropic takes a system message only after a user turn, and only last or before an assistant turn.
providers: [messages]
profile: {model: claude-opus-4-8}
turns:
  - request:
      messages:
        - {role: user, content: My invoice is wrong.}
        - {role: assistant, content: Which invoice is it?}
        - {role: system, content: This customer is on the gold plan.}
        - {role: user, content: The one from March.}
    refusal: unsupported_role
  - request:
      messages:
        - {role: user, content: My invoice is wrong.}
        - {role: system, content: This customer is on the gold plan.}
        - {role: user, content: The one from March.}
    refusal: unsupported_role
