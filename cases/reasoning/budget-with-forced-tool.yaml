tier: extended
why: A model that takes both kinds of thinking can be made to call only with the adaptive one.
source: The providers' SDK types.
models: {messages: claude-sonnet-4-6, converse: us.anthropic.claude-sonnet-4-6}
providers: [messages, converse]
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - {functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]}
    toolConfig: {functionCallingConfig: {mode: ANY}}
    generationConfig: {thinkingConfig: {thinkingBudget: 2048}}
