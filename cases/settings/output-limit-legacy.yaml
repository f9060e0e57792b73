tier: core
why: Most Chat clients still give the limit as max_tokens.
source: The providers' SDK types.
about: [setting.max_tokens]
models: {chat: gpt-4.1}
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    max_tokens: 300
