tier: extended
why: Most Claude models refuse a system turn, yet its text must still reach them.
source: https://github.com/ericc-ch/copilot-api/issues/273
about: [instruction, text]
faults: [mid-system-lost]
request:
  chat:
    messages:
      - {role: user, content: Name a colour.}
      - {role: developer, content: "From now on, answer in French."}
      - {role: assistant, content: Bleu.}
      - {role: user, content: Name another.}
  responses:
    input:
      - {role: user, content: Name a colour.}
      - {role: developer, content: "From now on, answer in French."}
      - {role: assistant, content: Bleu.}
      - {role: user, content: Name another.}
