tier: extended
why: Messages refuses a final assistant turn that ends in white space.
source: https://github.com/router-for-me/CLIProxyAPI/issues/5279
about: [text]
faults: [trailing-assistant-turn]
request:
  chat:
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: "The colour is "}
  responses:
    input:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: "The colour is "}
  gemini:
    contents:
      - {role: user, parts: [{text: Name a colour.}]}
      - {role: model, parts: [{text: "The colour is "}]}
