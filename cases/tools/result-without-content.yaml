tier: extended
why: A Messages result may have no content at all, while other formats require it.
source: The providers' SDK types.
about: [tool.call, tool.result]
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1}]}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}]}
      - {role: user, content: [{toolResult: {toolUseId: call_a1, content: []}}]}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
