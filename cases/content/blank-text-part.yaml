tier: extended
why: Messages refuses a text block of white space alone, which other formats take.
source: https://github.com/experientiallabs/experiential/pull/804
about: [text]
faults: [empty-text-block]
request:
  chat:
    messages:
      - role: user
        content: [{type: text, text: Here is a list.}, {type: text, text: "\n"}, {type: text, text: Name a colour.}]
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: Here is a list.}
          - {type: input_text, text: "\n"}
          - {type: input_text, text: Name a colour.}
  gemini:
    contents: [{role: user, parts: [{text: Here is a list.}, {text: "\n"}, {text: Name a colour.}]}]
  interactions:
    input:
      - type: user_input
        content: [{type: text, text: Here is a list.}, {type: text, text: "\n"}, {type: text, text: Name a colour.}]
  converse:
    messages: [{role: user, content: [{text: Here is a list.}, {text: "\n"}, {text: Name a colour.}]}]
