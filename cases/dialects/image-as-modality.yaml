tier: extended
why: A Chat client asks a router for a picture through `modalities`, and the model draws none unless that arrives.
source: OpenRouter's additions to Chat, and the request in https://github.com/BerriAI/litellm/pull/27277
departs: [chat.schema]
variations: none
models: {gemini: gemini-2.5-flash-image, interactions: gemini-2.5-flash-image}
providers: [gemini, interactions]
request:
  chat: {messages: [{role: user, content: Draw a harbour.}], modalities: [image, text]}
