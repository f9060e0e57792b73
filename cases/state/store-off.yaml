tier: extended
why: A client that forbids storage must not be stored by a format that stores by default.
source: The providers' SDK types.
about: [state.store]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    store: false
  responses:
    input: [{role: user, content: Name a colour.}]
    store: false
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    store: false
