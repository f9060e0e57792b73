why: A parameter that the model does not take is refused or reported, and never just dropped.
profile:
  model: {by_format: {chat: gpt-6.1-sol, responses: gpt-6.1-sol, messages: claude-opus-4-7, converse: us.anthropic.claude-opus-4-7, others: gemini-3.1-flash-lite}}
  parameters:
    by_format:
      gemini: {presence_penalty: 0.5}
      interactions: {top_k: 20}
      others: {temperature: 0.2}
turns:
  - refusal: unsupported_parameter
    may_report: {by_format: {gemini: presence_penalty, interactions: top_k, others: temperature}}
