tier: extended
why: A template with no system prompt leaves an empty one, which must not become an empty block.
source: https://github.com/experientiallabs/experiential/pull/804
about: [instruction, text]
faults: [empty-text-block]
request:
  chat:
    messages:
      - {role: system, content: ""}
      - {role: user, content: Name a colour.}
  responses:
    instructions: ""
    input: [{role: user, content: Name a colour.}]
  messages:
    max_tokens: 1024
    system: ""
    messages: [{role: user, content: Name a colour.}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
