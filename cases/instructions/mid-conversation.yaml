tier: extended
why: An instruction given later must stay in the conversation, and never as the assistant's words.
source: https://github.com/fawney19/Aether/issues/649
about: [instruction, text]
faults: [mid-system-lost]
models: {messages: claude-opus-4-8, converse: us.anthropic.claude-opus-4-8}
request:
  chat:
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: system, content: "From now on, answer in French."}
  responses:
    input:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: system, content: "From now on, answer in French."}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: system, content: "From now on, answer in French."}
  converse:
    messages:
      - {role: user, content: [{text: Name a colour.}]}
      - {role: assistant, content: [{text: Teal.}]}
      - {role: user, content: [{text: Name another.}]}
      - {role: system, content: [{text: "From now on, answer in French."}]}
