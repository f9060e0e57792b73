tier: extended
why: A blocked domain stays blocked, or the client is told.
source: The providers' SDK types.
about: [hosted.search]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "What is in the news today?"}]
    tools: [{type: web_search_20250305, name: web_search, blocked_domains: [example.net]}]
