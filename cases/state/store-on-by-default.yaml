tier: extended
why: These clients expect their exchange to be stored without asking.
source: The providers' SDK types.
about: [state.store]
providers: [responses, interactions]
request:
  responses:
    input: [{role: user, content: Name a colour.}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
