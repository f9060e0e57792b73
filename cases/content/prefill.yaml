tier: extended
why: A final assistant turn is the start of the answer, on models that allow it.
source: https://github.com/router-for-me/CLIProxyAPI/issues/5319
about: [text]
faults: [trailing-assistant-turn]
models: {gemini: gemini-2.5-flash}
request:
  chat:
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: The colour is}
  responses:
    input:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: The colour is}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: The colour is}
  gemini:
    contents:
      - {role: user, parts: [{text: Name a colour.}]}
      - {role: model, parts: [{text: The colour is}]}
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}, {role: assistant, content: [{text: The colour is}]}]
