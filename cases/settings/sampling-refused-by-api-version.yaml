tier: extended
why: The newer Anthropic API version refuses sampling settings on every model.
source: Anthropic's migration guide for version 2026-10-21.
about: [setting.temperature]
api_version: "2026-10-21"
providers: [messages]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    temperature: 0.2
  responses:
    input: [{role: user, content: Name a colour.}]
    temperature: 0.2
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {temperature: 0.2}
