tier: extended
why: Claude takes four markers, so the client's must stay and no fifth may be added.
source: https://github.com/router-for-me/CLIProxyAPI/issues/1372
about: [cache.marker]
faults: [cache-markers-miscounted]
request:
  messages:
    max_tokens: 1024
    system: [{type: text, text: Be brief., cache_control: {type: ephemeral}}]
    messages:
      - {role: user, content: [{type: text, text: "What is the weather in Oslo?", cache_control: {type: ephemeral}}]}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}]}
      - role: user
        content:
          - {type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees", cache_control: {type: ephemeral}}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
        cache_control: {type: ephemeral}
  converse:
    system: [{text: Be brief.}, {cachePoint: {type: default}}]
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}, {cachePoint: {type: default}}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}]}
      - role: user
        content:
          - {toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}
          - {cachePoint: {type: default}}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
        - {cachePoint: {type: default}}
