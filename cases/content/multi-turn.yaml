tier: core
why: A history keeps its order and its speakers.
source: The providers' SDK types.
about: [text]
variations: every
request:
  chat:
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: assistant, content: Ochre.}
      - {role: user, content: "Which is warmer?"}
  responses:
    input:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: assistant, content: Ochre.}
      - {role: user, content: "Which is warmer?"}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: assistant, content: Ochre.}
      - {role: user, content: "Which is warmer?"}
  gemini:
    contents:
      - {role: user, parts: [{text: Name a colour.}]}
      - {role: model, parts: [{text: Teal.}]}
      - {role: user, parts: [{text: Name another.}]}
      - {role: model, parts: [{text: Ochre.}]}
      - {role: user, parts: [{text: "Which is warmer?"}]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Name a colour.}]}
      - {type: model_output, content: [{type: text, text: Teal.}]}
      - {type: user_input, content: [{type: text, text: Name another.}]}
      - {type: model_output, content: [{type: text, text: Ochre.}]}
      - {type: user_input, content: [{type: text, text: "Which is warmer?"}]}
  converse:
    messages:
      - {role: user, content: [{text: Name a colour.}]}
      - {role: assistant, content: [{text: Teal.}]}
      - {role: user, content: [{text: Name another.}]}
      - {role: assistant, content: [{text: Ochre.}]}
      - {role: user, content: [{text: "Which is warmer?"}]}
