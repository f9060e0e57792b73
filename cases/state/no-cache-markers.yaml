tier: extended
why: A marker that the client did not set changes what it pays.
source: https://github.com/router-for-me/CLIProxyAPI/issues/1372
about: [cache.marker]
faults: [cache-markers-miscounted]
providers: [messages]
request:
  chat:
    messages:
      - {role: system, content: Be brief.}
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
  responses:
    instructions: Be brief.
    input:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
  messages:
    max_tokens: 1024
    system: Be brief.
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
  gemini:
    systemInstruction: {parts: [{text: Be brief.}]}
    contents:
      - {role: user, parts: [{text: Name a colour.}]}
      - {role: model, parts: [{text: Teal.}]}
      - {role: user, parts: [{text: Name another.}]}
  interactions:
    system_instruction: Be brief.
    input:
      - {type: user_input, content: [{type: text, text: Name a colour.}]}
      - {type: model_output, content: [{type: text, text: Teal.}]}
      - {type: user_input, content: [{type: text, text: Name another.}]}
  converse:
    system: [{text: Be brief.}]
    messages:
      - {role: user, content: [{text: Name a colour.}]}
      - {role: assistant, content: [{text: Teal.}]}
      - {role: user, content: [{text: Name another.}]}
