tier: extended
why: Claude Code searches in a request of its own, with a forced hosted tool and a limit on its uses.
source: Authored in the shape of Claude Code's requests.
about: [hosted.search, tool.choice]
faults: [hosted-tool-mishandled]
tags: [claude-code]
request:
  messages:
    max_tokens: 32000
    system:
      - {type: text, text: You are a coding agent in a terminal.}
      - type: text
        text: "# Project\nThe directory is /project. Run the tests after each change."
        cache_control: {type: ephemeral}
    messages:
      - role: user
        content: [{type: text, text: "Search the web for: pytest approx tolerance", cache_control: {type: ephemeral}}]
    stream: true
    metadata: {user_id: user_5f2a_session_91c0}
    tool_choice: {type: tool, name: web_search}
    tools: [{type: web_search_20250305, name: web_search, max_uses: 8}]
