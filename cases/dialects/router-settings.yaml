tier: extended
why: A client that was written for a router asks for reasoning, sampling and caching in the router's fields.
source: OpenRouter's additions to Chat.
departs: [chat.schema.unknown-field]
refusable: true
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    top_k: 40
    reasoning: {effort: low, exclude: true}
    cache_control: {type: ephemeral}
