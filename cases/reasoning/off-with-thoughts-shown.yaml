tier: extended
why: Where reasoning is off, there are no thoughts to ask for.
source: The providers' SDK types.
models: {gemini: gemini-2.5-flash}
request:
  responses:
    input: "How is the weather in Oslo?"
    reasoning: {effort: none, summary: auto}
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: 0, includeThoughts: false}}
