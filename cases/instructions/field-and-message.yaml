tier: extended
why: Responses has two places for instructions, and a client may use both.
source: https://github.com/sonami-tech/omni-llm-provider/issues/2
about: [instruction]
faults: [system-messages-lost]
request:
  chat:
    messages:
      - {role: system, content: Answer in French.}
      - {role: developer, content: Use one word.}
      - {role: user, content: Name a colour.}
  responses:
    instructions: Answer in French.
    input:
      - {role: developer, content: Use one word.}
      - {role: user, content: Name a colour.}
