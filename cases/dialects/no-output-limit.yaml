tier: extended
why: To llama.cpp a limit of -1 means none, and no provider takes that number.
source: llama.cpp's server.
departs: [chat.max-tokens-range, chat.model-max-tokens-field]
refusable: true
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    max_tokens: -1
