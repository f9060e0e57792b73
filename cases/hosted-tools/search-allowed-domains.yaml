tier: extended
why: A search that loses its list of domains reads sources that the client ruled out.
source: The providers' SDK types.
about: [hosted.search]
request:
  responses:
    input: [{role: user, content: "What is in the news today?"}]
    tools: [{type: web_search, filters: {allowed_domains: [example.org]}}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "What is in the news today?"}]
    tools: [{type: web_search_20250305, name: web_search, allowed_domains: [example.org]}]
