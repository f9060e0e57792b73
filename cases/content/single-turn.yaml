tier: core
why: The smallest request of each format must gain nothing and lose nothing.
source: The providers' SDK types.
about: [text]
variations: every
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
  responses:
    input: Name a colour.
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
  interactions:
    input: Name a colour.
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
