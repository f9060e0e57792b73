tier: extended
why: A request that continues a thread brings only the new turn. Converted as if it were the whole conversation, it loses the rest without any error.
source: https://github.com/raine/claude-code-proxy/issues/148
tags: [claude-code]
about: [state.previous]
faults: [previous-response-ignored]
request:
  messages:
    max_tokens: 1024
    thread: {type: continue, previous_message_id: msg_01Hq7Zr2c9}
    messages: [{role: user, content: And the year after that?}]
