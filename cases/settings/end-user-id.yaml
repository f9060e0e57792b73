tier: extended
why: Providers trace abuse to an end user by this id, instead of to the whole account.
source: The providers' SDK types.
about: [metadata.user]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    safety_identifier: user-4821
  responses:
    input: [{role: user, content: Name a colour.}]
    safety_identifier: user-4821
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    metadata: {user_id: user-4821}
