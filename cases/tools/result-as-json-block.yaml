tier: core
why: A Converse result may be an object, which must arrive whole as text or as an object.
source: botocore's service model of bedrock-runtime, `ToolResultContentBlock`
about: [tool.result]
request:
  converse:
    messages:
      - {role: user, content: [{text: "How is the weather in Oslo?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: tooluse_k3ZQ8d1XRm, name: get_weather, input: {city: Oslo}}}]}
      - role: user
        content:
          - {toolResult: {toolUseId: tooluse_k3ZQ8d1XRm, content: [{json: {degrees: -3, sky: snow, warnings: []}}]}}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
