tier: extended
why: Two turns by one speaker must both arrive, with no filler turn invented between them.
source: The providers' SDK types.
about: [text]
request:
  chat:
    messages:
      - {role: user, content: I am painting a door.}
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: assistant, content: Or ochre.}
      - {role: user, content: Pick one.}
  responses:
    input:
      - {role: user, content: I am painting a door.}
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: assistant, content: Or ochre.}
      - {role: user, content: Pick one.}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: I am painting a door.}
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: assistant, content: Or ochre.}
      - {role: user, content: Pick one.}
  gemini:
    contents:
      - {role: user, parts: [{text: I am painting a door.}]}
      - {role: user, parts: [{text: Name a colour.}]}
      - {role: model, parts: [{text: Teal.}]}
      - {role: model, parts: [{text: Or ochre.}]}
      - {role: user, parts: [{text: Pick one.}]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: I am painting a door.}]}
      - {type: user_input, content: [{type: text, text: Name a colour.}]}
      - {type: model_output, content: [{type: text, text: Teal.}]}
      - {type: model_output, content: [{type: text, text: Or ochre.}]}
      - {type: user_input, content: [{type: text, text: Pick one.}]}
  converse:
    messages:
      - {role: user, content: [{text: I am painting a door.}]}
      - {role: user, content: [{text: Name a colour.}]}
      - {role: assistant, content: [{text: Teal.}]}
      - {role: assistant, content: [{text: Or ochre.}]}
      - {role: user, content: [{text: Pick one.}]}
