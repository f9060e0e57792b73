tier: extended
why: The tool runner of Anthropic's SDK keeps its loop in a thread, so its second request has a result, and neither the call nor the tools.
source: https://github.com/raine/claude-code-proxy/issues/148
tags: [claude-code]
about: [state.previous]
faults: [previous-response-ignored]
request:
  messages:
    max_tokens: 1024
    thread: {type: continue, previous_message_id: msg_01Hq7Zr2c9}
    messages:
      - role: user
        content: [{type: tool_result, tool_use_id: toolu_01Bv4Kd8, content: 14 crates are left.}]
