tier: extended
why: Clients that are generated from Google's protocol buffers spell out an enum's zero.
source: The providers' SDK types.
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]
    toolConfig: {functionCallingConfig: {mode: MODE_UNSPECIFIED}}
    generationConfig: {thinkingConfig: {thinkingLevel: THINKING_LEVEL_UNSPECIFIED}}
