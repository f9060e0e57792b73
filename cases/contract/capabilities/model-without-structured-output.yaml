why: An older model has no structured output, whatever its format can say.
providers: [chat, responses, messages, gemini, converse]
profile:
  model: {by_format: {messages: claude-3-haiku-20240307, converse: "anthropic.claude-3-haiku-20240307-v1:0", gemini: gemini-2.5-flash-image, others: gpt-3.5-turbo}}
turns:
  - request: {required_capabilities: [structured_final], output_schema_id: ticket-label-1.1.0}
    refusal: unsupported_capability
    capability: structured_final
