tier: extended
why: Nucleus sampling has a field in nearly every format.
source: The providers' SDK types.
about: [setting.top_p]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    top_p: 0.9
  responses:
    input: [{role: user, content: Name a colour.}]
    top_p: 0.9
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    top_p: 0.9
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {topP: 0.9}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    inferenceConfig: {topP: 0.9}
