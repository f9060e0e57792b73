tier: extended
why: A search that the provider runs must become the target's own, not an empty function.
source: https://github.com/janhq/jan/pull/7603
about: [hosted.search]
faults: [hosted-tool-mishandled]
models: {chat: gpt-4o-search-preview}
request:
  chat:
    messages: [{role: user, content: "What is in the news today?"}]
    web_search_options: {}
  responses:
    input: [{role: user, content: "What is in the news today?"}]
    tools: [{type: web_search}]
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "What is in the news today?"}]
    tools: [{type: web_search_20250305, name: web_search}]
  gemini:
    contents: [{role: user, parts: [{text: "What is in the news today?"}]}]
    tools: [{googleSearch: {}}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: "What is in the news today?"}]}]
    tools: [{type: google_search}]
