tier: extended
why: A router's search that may read only some domains must not be widened, or lost where the provider has such a list.
source: Recording 361b67df69e0, of OpenRouter.
about: [hosted.search.allowed_domains]
variations: none
departs: [chat.schema]
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    tools: [{type: "openrouter:web_search", parameters: {allowed_domains: [example.com]}}]
