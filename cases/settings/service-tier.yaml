tier: extended
why: The tier sets price and speed, and its values differ between providers.
source: The providers' SDK types.
about: [service_tier]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    service_tier: priority
  responses:
    input: [{role: user, content: Name a colour.}]
    service_tier: priority
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    service_tier: priority
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    serviceTier: {type: priority}
