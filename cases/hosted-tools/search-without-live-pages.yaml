tier: extended
why: Codex offers a search that may not open live pages. One that loses this limit reads what the user ruled out.
source: Codex 0.177, whose default `web_search` mode is `cached`.
about: [hosted.search]
request:
  responses:
    input: [{role: user, content: "What is in the news today?"}]
    tools: [{type: web_search, external_web_access: false}]
