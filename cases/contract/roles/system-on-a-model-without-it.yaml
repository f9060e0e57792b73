why: Sonnet 5 answers 400 to the mid-conversation system message that Opus 4.8 takes.
providers: [messages]
profile: {model: claude-sonnet-5}
turns:
  - request:
      messages:
        - {role: user, content: My invoice is wrong.}
        - {role: system, content: This customer is on the gold plan.}
    refusal: unsupported_capability
    capability: mid_conversation_system
