tier: extended
why: Chat stores a completion only on request.
source: The providers' SDK types.
about: [state.store]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    store: true
  responses:
    input: [{role: user, content: Name a colour.}]
    store: true
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    store: true
