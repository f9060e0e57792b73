why: Signatures, call ids and results go back exactly, over more than one turn.
profile:
  model: {by_format: {chat: gpt-5.2, responses: gpt-5.5, messages: claude-sonnet-5, converse: us.anthropic.claude-sonnet-5, others: gemini-3.1-flash-lite}}
call: {request: {toolset_id: billing-2.0.0}}
turns:
  - reply: signed-call
  - given: [snapshot]
    request: {messages: [{role: tool, tool_call_id: <<CALL_ID>>, content: Charged twice in March.}]}
    reply: prose
  - given: [snapshot]
    request: {messages: [{role: user, content: Please put that right.}]}
