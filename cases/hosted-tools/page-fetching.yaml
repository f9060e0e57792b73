tier: extended
why: Without its fetch tool, a model guesses what a page says.
source: https://github.com/janhq/jan/pull/7603
about: [hosted.tool]
faults: [hosted-tool-mishandled]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "Summarise https://example.com/ferry."}]
    tools: [{type: web_fetch_20250910, name: web_fetch}]
  gemini:
    contents: [{role: user, parts: [{text: "Summarise https://example.com/ferry."}]}]
    tools: [{urlContext: {}}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Summarise https://example.com/ferry."}]}]
    tools: [{type: url_context}]
