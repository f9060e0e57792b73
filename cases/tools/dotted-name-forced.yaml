tier: extended
why: An alias for a dotted name must spare its neighbour and apply to the tool choice too.
source: https://github.com/automation-ai-labs/mcp-link/issues/2
about: [tool.definition, tool.choice, tool.allowed]
faults: [tool-name-not-round-tripped]
request:
  gemini:
    contents: [{role: user, parts: [{text: "What is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: weather.get
            description: Gives the forecast.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
          - name: weather_get
            description: Gives the current weather.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
    toolConfig: {functionCallingConfig: {mode: ANY, allowedFunctionNames: [weather.get]}}
