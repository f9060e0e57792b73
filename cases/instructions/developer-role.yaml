tier: core
why: Only OpenAI knows the developer role, so elsewhere it has to become a system prompt.
source: https://github.com/everruns/everruns/pull/2279
about: [instruction]
faults: [system-messages-lost]
request:
  chat:
    messages:
      - {role: developer, content: Answer in French.}
      - {role: user, content: Name a colour.}
  responses:
    input:
      - {role: developer, content: Answer in French.}
      - {role: user, content: Name a colour.}
