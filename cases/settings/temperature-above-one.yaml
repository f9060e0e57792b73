tier: extended
why: Claude refuses a temperature above one, and clamping it is a change.
source: The providers' SDK types.
about: [setting.temperature]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    temperature: 1.5
  responses:
    input: [{role: user, content: Name a colour.}]
    temperature: 1.5
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {temperature: 1.5}
