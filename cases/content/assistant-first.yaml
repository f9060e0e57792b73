tier: extended
why: Many chat applications open with a greeting by the assistant.
source: The providers' SDK types.
about: [text]
request:
  chat:
    messages:
      - {role: assistant, content: "Welcome. How can I help?"}
      - {role: user, content: Name a colour.}
  responses:
    input:
      - {role: assistant, content: "Welcome. How can I help?"}
      - {role: user, content: Name a colour.}
  messages:
    max_tokens: 1024
    messages:
      - {role: assistant, content: "Welcome. How can I help?"}
      - {role: user, content: Name a colour.}
  gemini:
    contents:
      - {role: model, parts: [{text: "Welcome. How can I help?"}]}
      - {role: user, parts: [{text: Name a colour.}]}
  interactions:
    input:
      - {type: model_output, content: [{type: text, text: "Welcome. How can I help?"}]}
      - {type: user_input, content: [{type: text, text: Name a colour.}]}
  converse:
    messages:
      - {role: assistant, content: [{text: "Welcome. How can I help?"}]}
      - {role: user, content: [{text: Name a colour.}]}
