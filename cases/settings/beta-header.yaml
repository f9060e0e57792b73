tier: extended
why: A beta feature is switched on by a header, which a gateway has to pass on.
source: Anthropic's page on beta headers.
about: [text]
headers: {anthropic-beta: interleaved-thinking-2025-05-14}
providers: [messages]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
