tier: extended
why: OpenAI takes seeds that overflow Google's 32 bits.
source: The providers' SDK types.
about: [setting.seed]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    seed: 1099511627776
