tier: extended
why: A router's client gives a budget for reasoning, or only switches it on.
source: OpenRouter's additions to Chat.
departs: [chat.schema.unknown-field]
refusable: true
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    reasoning: {enabled: true, max_tokens: 2048}
    max_completion_tokens: 8000
