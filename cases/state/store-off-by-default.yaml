tier: extended
why: Responses and Interactions store unless told not to, which these clients never asked for.
source: The providers' SDK types.
about: [state.store]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
