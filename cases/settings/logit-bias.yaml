tier: extended
why: A setting that no other format has must not vanish unsaid.
source: The providers' SDK types.
about: [setting.option]
models: {chat: gpt-4.1}
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    logit_bias: {"1734": -100}
