tier: extended
why: A client of Anthropic's Chat endpoint asks for a budget in `thinking`.
source: Anthropic's guide to its OpenAI-compatible endpoint.
refusable: true
departs: [chat.schema.unknown-field]
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    max_completion_tokens: 8000
    thinking: {type: enabled, budget_tokens: 2048}
