tier: core
why: Nearly every application steers the model with a system prompt, and each format keeps it in another place.
source: The providers' SDK types.
about: [instruction, text]
variations: every
request:
  chat:
    messages:
      - {role: system, content: Answer in French.}
      - {role: user, content: Name a colour.}
  responses:
    instructions: Answer in French.
    input: [{role: user, content: Name a colour.}]
  messages:
    max_tokens: 1024
    system: Answer in French.
    messages: [{role: user, content: Name a colour.}]
  gemini:
    systemInstruction: {parts: [{text: Answer in French.}]}
    contents: [{role: user, parts: [{text: Name a colour.}]}]
  interactions:
    system_instruction: Answer in French.
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
  converse:
    system: [{text: Answer in French.}]
    messages: [{role: user, content: [{text: Name a colour.}]}]
