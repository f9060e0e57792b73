tier: core
why: A temperature of zero is a setting, and code that tests for truth drops it.
source: The providers' SDK types.
about: [setting.temperature]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    temperature: 0
  responses:
    input: [{role: user, content: Name a colour.}]
    temperature: 0
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    temperature: 0
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {temperature: 0}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    inferenceConfig: {temperature: 0}
