tier: extended
why: OpenAI takes a request that holds only instructions, and the other providers need a turn or a refusal.
source: https://github.com/BerriAI/litellm/issues/9733
about: [instruction]
request:
  chat:
    messages:
      - {role: system, content: Write a line about autumn.}
      - {role: system, content: Answer in French.}
  responses:
    input:
      - {role: system, content: Write a line about autumn.}
      - {role: system, content: Answer in French.}
