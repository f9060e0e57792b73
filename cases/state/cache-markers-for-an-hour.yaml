tier: extended
why: A marker keeps its lifetime, whatever it stands on.
source: The providers' SDK types.
about: [cache.marker]
variations: none
models: {converse: 'us.anthropic.claude-sonnet-4-5-20250929-v1:0'}
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: [{type: text, text: "How is the weather in Oslo?", cache_control: {type: ephemeral, ttl: 1h}}]}
      - {role: assistant, content: [{type: tool_use, id: toolu_1, name: get_weather, input: {city: Oslo}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: toolu_1, content: Snow., cache_control: {type: ephemeral, ttl: 1h}}]}
    system: [{type: text, text: Be brief., cache_control: {type: ephemeral, ttl: 1h}}]
    tools:
      - {name: get_weather, input_schema: {type: object, properties: {city: {type: string}}}, cache_control: {type: ephemeral, ttl: 1h}}
  converse:
    system: [{text: Be brief.}, {cachePoint: {type: default, ttl: 1h}}]
    messages:
      - {role: user, content: [{text: "How is the weather in Oslo?"}, {cachePoint: {type: default, ttl: 1h}}]}
      - {role: assistant, content: [{toolUse: {toolUseId: tooluse_1, name: get_weather, input: {city: Oslo}}}]}
      - {role: user, content: [{toolResult: {toolUseId: tooluse_1, content: [{text: Snow.}]}}, {cachePoint: {type: default, ttl: 1h}}]}
    toolConfig:
      tools:
        - {toolSpec: {name: get_weather, inputSchema: {json: {type: object, properties: {city: {type: string}}}}}}
        - {cachePoint: {type: default, ttl: 1h}}
