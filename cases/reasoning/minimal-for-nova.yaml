tier: extended
why: Nova has no effort `minimal`.
source: The providers' SDK types.
providers: [converse]
models: {converse: 'us.amazon.nova-2-lite-v1:0'}
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {thinkingConfig: {thinkingLevel: MINIMAL}}
