tier: extended
why: Labels sort requests for billing, and Messages refuses any but its user id.
source: The providers' SDK types.
about: [metadata.labels]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    metadata: {team: support}
    store: true
  responses:
    input: [{role: user, content: Name a colour.}]
    metadata: {team: support}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    labels: {team: support}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    requestMetadata: {team: support}
