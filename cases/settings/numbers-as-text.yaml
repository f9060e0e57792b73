tier: extended
why: Protobuf's JSON mapping takes a number in quotes.
source: Protobuf's JSON mapping.
about: [setting.max_tokens, setting.temperature]
variations: none
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {maxOutputTokens: '300', temperature: '0.5'}
