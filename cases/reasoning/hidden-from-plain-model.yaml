tier: extended
why: To ask that thoughts be hidden must not switch reasoning on, or fail with a model that has none.
source: The providers' SDK types.
models: {chat: gpt-4o, responses: gpt-4o, messages: claude-3-5-haiku-20241022, interactions: gemini-2.0-flash}
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {thinkingConfig: {includeThoughts: false, thinkingBudget: 0}}
