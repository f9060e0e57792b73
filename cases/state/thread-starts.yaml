tier: extended
why: The request that starts a thread holds the whole conversation. Another format can take it, and Anthropic must get the field.
source: Authored in the shape of the requests of Anthropic's SDK.
tags: [claude-code]
request:
  messages:
    max_tokens: 1024
    thread: {type: create}
    messages: [{role: user, content: In which year was the lighthouse built?}]
