tier: extended
why: Moving a later instruction to the top changes the prompt's start, and the cache misses.
source: https://github.com/BerriAI/litellm/issues/36559
about: [instruction]
faults: [mid-system-hoisted]
models: {messages: claude-opus-4-8, converse: us.anthropic.claude-opus-4-8}
request:
  chat:
    messages:
      - {role: system, content: Be brief.}
      - {role: user, content: Name a colour.}
  responses:
    instructions: Be brief.
    input: [{role: user, content: Name a colour.}]
  messages:
    max_tokens: 1024
    system: Be brief.
    messages: [{role: user, content: Name a colour.}]
  converse:
    system: [{text: Be brief.}]
    messages: [{role: user, content: [{text: Name a colour.}]}]
next_request:
  chat:
    messages:
      - {role: system, content: Be brief.}
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: system, content: "From now on, answer in French."}
  responses:
    instructions: Be brief.
    input:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: system, content: "From now on, answer in French."}
  messages:
    max_tokens: 1024
    system: Be brief.
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
      - {role: user, content: Name another.}
      - {role: system, content: "From now on, answer in French."}
  converse:
    system: [{text: Be brief.}]
    messages:
      - {role: user, content: [{text: Name a colour.}]}
      - {role: assistant, content: [{text: Teal.}]}
      - {role: user, content: [{text: Name another.}]}
      - {role: system, content: [{text: "From now on, answer in French."}]}
