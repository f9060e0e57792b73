tier: extended
why: A router's own search tool has limits that other providers have too.
source: OpenRouter's additions to Chat.
departs: [chat.schema]
refusable: true
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    tools:
      - {type: "openrouter:web_search", parameters: {max_uses: 2, search_context_size: low, excluded_domains: [example.org]}}
