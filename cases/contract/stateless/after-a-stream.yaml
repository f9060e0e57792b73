why: A streamed reply leaves the same native items as a whole one.
profile:
  model: {by_format: {chat: gpt-5.2, responses: gpt-5.5, messages: claude-sonnet-5, converse: us.anthropic.claude-sonnet-5, others: gemini-3.1-flash-lite}}
call: {request: {toolset_id: billing-2.0.0, stream: true}}
turns:
  - reply: streamed-call
  - given: [snapshot]
    request: {messages: [{role: tool, tool_call_id: <<CALL_ID>>, content: Charged twice in March.}]}
