tier: extended
why: A model without hosted tools must not be offered one.
source: The providers' SDK types.
providers: [responses, messages, gemini]
models: {responses: o1-mini, messages: claude-3-haiku-20240307, gemini: gemini-1.5-flash}
request:
  interactions:
    input: "How is the weather in Oslo?"
    tools: [{type: google_search}, {type: code_execution}, {type: url_context}]
