tier: extended
why: A model without system turns still needs a later instruction left in its place.
source: https://github.com/BerriAI/litellm/issues/42104
about: [instruction]
faults: [mid-system-hoisted]
providers: [messages]
request:
  chat:
    messages:
      - {role: system, content: Be brief.}
      - {role: user, content: Name a colour.}
  responses:
    instructions: Be brief.
    input: [{role: user, content: Name a colour.}]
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
