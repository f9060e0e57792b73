tier: extended
why: Chat refuses `metadata` unless the completion is stored, and labels are no reason to store it.
source: OpenAI's error "The 'metadata' parameter is only allowed when 'store' is enabled".
about: [metadata.labels]
request:
  responses:
    input: [{role: user, content: Name a colour.}]
    metadata: {team: support}
    store: false
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    labels: {team: support}
    store: false
