tier: extended
why: A Chat model that searches takes the size of the context and the user's place.
source: The providers' SDK types.
models: {chat: gpt-5-search-api}
providers: [chat]
request:
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    tools: [{type: web_search, search_context_size: high, user_location: {type: approximate, country: "NO"}}]
