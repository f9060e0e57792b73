tier: extended
why: A seed makes runs repeatable, and zero is a seed.
source: The providers' SDK types.
about: [setting.seed]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    seed: 0
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {seed: 0}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    generation_config: {seed: 0}
