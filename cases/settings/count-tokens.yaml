tier: extended
why: Agents count tokens to decide when to compact their history.
source: The providers' SDK types.
about: [text]
count_tokens: true
request:
  responses:
    input: [{role: user, content: Name a colour.}]
  messages:
    messages: [{role: user, content: Name a colour.}]
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
