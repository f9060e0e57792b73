tier: extended
why: Bedrock takes `.` and `:` in a call id, and Claude does not.
source: https://github.com/BerriAI/litellm/issues/21114
about: [tool.call, tool.result]
models: {converse: moonshot.kimi-k2-thinking}
request:
  converse:
    messages:
      - {role: user, content: [{text: "How is the weather in Oslo?"}]}
      - role: assistant
        content: [{toolUse: {toolUseId: "functions.get_weather:0", name: get_weather, input: {city: Oslo}}}]
      - role: user
        content: [{toolResult: {toolUseId: "functions.get_weather:0", content: [{text: "Snow, -3 degrees"}]}}]
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
