tier: extended
why: Several hosts switch reasoning with `thinking`, as Messages does.
source: DeepSeek's additions to Chat.
models: {gemini: gemini-2.5-flash-lite, interactions: gemini-2.5-flash-lite}
departs: [chat.schema.unknown-field]
refusable: true
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    thinking: {type: enabled}
