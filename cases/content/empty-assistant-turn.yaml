tier: extended
why: An empty reply stays in the history, and must become neither an empty block nor invented words.
source: https://github.com/envoyproxy/ai-gateway/pull/508
about: [text]
faults: [empty-text-block]
request:
  chat:
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: ""}
      - {role: user, content: Try again.}
  responses:
    input:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: ""}
      - {role: user, content: Try again.}
