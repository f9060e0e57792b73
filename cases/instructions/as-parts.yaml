tier: extended
why: An instruction may be a list of parts, and code that expects a string prints the list.
source: The providers' SDK types.
about: [instruction]
request:
  chat:
    messages:
      - {role: system, content: [{type: text, text: Answer in French.}, {type: text, text: Use one word.}]}
      - {role: user, content: Name a colour.}
  responses:
    input:
      - {role: system, content: [{type: input_text, text: Answer in French.}, {type: input_text, text: Use one word.}]}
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
