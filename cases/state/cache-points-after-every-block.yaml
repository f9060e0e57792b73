tier: extended
why: A cache point may follow the instructions, an image, a call or a result.
source: The providers' SDK types.
about: [cache.marker]
request:
  converse:
    system: [{text: Be brief.}, {cachePoint: {type: default}}]
    messages:
      - role: user
        content:
          - {image: {format: png, source: {bytes: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==}}}
          - {cachePoint: {type: default}}
          - {text: "How is the weather in Oslo?"}
      - {role: assistant, content: [{toolUse: {toolUseId: tooluse_1, name: get_weather, input: {city: Oslo}}}, {cachePoint: {type: default}}]}
      - {role: user, content: [{toolResult: {toolUseId: tooluse_1, content: [{text: Snow.}]}}, {cachePoint: {type: default}}]}
    toolConfig: {tools: [{toolSpec: {name: get_weather, inputSchema: {json: {type: object, properties: {city: {type: string}}}}}}]}
