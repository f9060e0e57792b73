tier: extended
why: Codex may offer a namespace that holds no tool, which leaves the request with none. OpenAI's API description demands one.
source: https://github.com/10/chatgpt-codex-proxy/issues/9
tags: [codex]
refusable: true
variations: none
request:
  responses:
    input:
      - {type: additional_tools, role: developer, tools: [{type: namespace, name: collaboration, description: Other agents., tools: []}]}
      - {role: user, content: "How is the weather in Oslo?"}
    tool_choice: auto
    parallel_tool_calls: false
