tier: extended
why: A request for a stream must be one upstream too.
source: The providers' SDK types.
about: [setting.stream]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    stream: true
  responses:
    input: [{role: user, content: Name a colour.}]
    stream: true
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    stream: true
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    stream: true
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
