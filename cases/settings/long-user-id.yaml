tier: extended
why: Claude Code's user id is longer than OpenAI takes, and so is a cache key that is made from it.
source: The providers' SDK types, and https://github.com/earendil-works/pi/issues/6630
departs: [responses.identifier-length]
request:
  messages:
    max_tokens: 4000
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    metadata: {user_id: user_4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c}
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    user: user_4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c
    prompt_cache_key: session_9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e9b2e
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    user: user_4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c4f1c
