tier: extended
why: Local results depend on the user's location.
source: The providers' SDK types.
about: [hosted.search]
models: {chat: gpt-4o-search-preview}
request:
  chat:
    messages: [{role: user, content: "What is in the news today?"}]
    web_search_options: {user_location: {type: approximate, approximate: {city: Oslo, country: "NO"}}}
  responses:
    input: [{role: user, content: "What is in the news today?"}]
    tools: [{type: web_search, user_location: {type: approximate, city: Oslo, country: "NO"}}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "What is in the news today?"}]
    tools:
      - {type: web_search_20250305, name: web_search, user_location: {type: approximate, city: Oslo, country: "NO"}}
