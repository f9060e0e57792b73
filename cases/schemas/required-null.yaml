tier: extended
why: Clients in Go write an empty `required` as null, which Anthropic takes and OpenAI does not.
source: Go's `encoding/json`, which writes a nil slice as null.
departs: [messages.schema-malformed, converse.schema-malformed]
refusable: true
request:
  messages:
    max_tokens: 4000
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    tools: [{name: get_weather, input_schema: {type: object, properties: {city: {type: string}}, required: null}}]
  converse:
    messages: [{role: user, content: [{text: "How is the weather in Oslo?"}]}]
    inferenceConfig: {maxTokens: 4000}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: null}}
