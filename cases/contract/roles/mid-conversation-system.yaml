why: A later instruction stays one, in its place. Google's formats cannot say it, and a user's note is not it.
providers: [chat, responses, messages, gemini, interactions]
profile:
  model: {by_format: {chat: gpt-5.2, responses: gpt-5.4, messages: claude-opus-4-8, others: gemini-3.1-flash-lite}}
turns:
  - request:
      messages:
        - {role: user, content: My invoice is wrong.}
        - {role: system, content: This customer is on the gold plan.}
    refusal: {by_format: {gemini: unsupported_capability, interactions: unsupported_capability}}
    capability: mid_conversation_system
