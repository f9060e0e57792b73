why: The steps of a search that the provider ran go back, with their encrypted parts.
providers: [responses, messages, interactions]
call: {request: {toolset_id: search-1.0.0}}
turns:
  - reply: searched
  - given: [snapshot]
    request: {messages: [{role: user, content: And on food?}]}
