tier: extended
why: A client that serves old and new hosts sends both limits, and the newer one counts.
source: The providers' SDK types.
departs: [chat.model-max-tokens-field, chat.two-limits]
refusable: true
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    max_tokens: 100
    max_completion_tokens: 200
