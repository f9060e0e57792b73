why: A profile's parameters apply, and the request's own win.
profile:
  parameters: {temperature: 0.5, stop: [END]}
  # No later OpenAI model is known to take stop sequences.
  model: {by_format: {chat: gpt-4.1, messages: claude-haiku-4-5, converse: "us.anthropic.claude-haiku-4-5-20251001-v1:0", others: gemini-3.1-flash-lite}}
providers: [chat, messages, gemini, interactions, converse]
turns:
  - {}
  - request: {generation: {temperature: 0, max_output_tokens: 300}}
