tier: extended
why: Clients send an empty tool list with a choice, and OpenAI refuses a choice without tools.
source: The providers' SDK types.
about: [text]
request:
  responses:
    input: [{role: user, content: Name a colour.}]
    tools: []
    tool_choice: auto
    parallel_tool_calls: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    tools: []
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    tools: []
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name a colour.}]}]
    tools: []
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
