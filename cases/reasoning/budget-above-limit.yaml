tier: extended
why: Gemini takes a budget above the output limit, and Claude does not.
source: The providers' SDK types.
providers: [chat, messages, converse]
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {maxOutputTokens: 4096, thinkingConfig: {thinkingBudget: 4096}}
