tier: core
why: Frameworks stack instructions, and all must arrive in order, not the last alone.
source: https://github.com/decolua/9router/pull/3973
about: [instruction]
variations: every
faults: [system-messages-lost]
request:
  chat:
    messages:
      - {role: system, content: Answer in French.}
      - {role: system, content: Use one word.}
      - {role: user, content: Name a colour.}
  responses:
    input:
      - {role: system, content: Answer in French.}
      - {role: system, content: Use one word.}
      - {role: user, content: Name a colour.}
  messages:
    max_tokens: 1024
    system: [{type: text, text: Answer in French.}, {type: text, text: Use one word.}]
    messages: [{role: user, content: Name a colour.}]
  gemini:
    systemInstruction: {parts: [{text: Answer in French.}, {text: Use one word.}]}
    contents: [{role: user, parts: [{text: Name a colour.}]}]
  converse:
    system: [{text: Answer in French.}, {text: Use one word.}]
    messages: [{role: user, content: [{text: Name a colour.}]}]
