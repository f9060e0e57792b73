tier: extended
why: A temperature is carried as it is, not rescaled to the target's range.
source: The providers' SDK types.
about: [setting.temperature]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    temperature: 0.7
  responses:
    input: [{role: user, content: Name a colour.}]
    temperature: 0.7
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    temperature: 0.7
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {temperature: 0.7}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    inferenceConfig: {temperature: 0.7}
