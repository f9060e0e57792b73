tier: extended
why: A tool choice that the adapter does not know is declared or refused.
source: Each provider adds members to these enums without a new version.
departs: [gemini.schema, responses.schema]
refusable: true
request:
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    tools:
      - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
    tool_choice: cheapest
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]
    toolConfig: {functionCallingConfig: {mode: CHEAPEST}}
