tier: extended
why: An instruction given later must stay in the conversation, and never as the assistant's words.
source: https://github.com/fawney19/Aether/issues/649
about: [instruction, text]
faults: [mid-system-lost]
models: {messages: claude-opus-4-8}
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
