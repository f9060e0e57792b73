tier: extended
why: Clients in Go write an empty `required` as null, which Anthropic takes and OpenAI does not.
source: Go's `encoding/json`, which writes a nil slice as null.
departs: [messages.schema-malformed]
refusable: true
request:
  messages:
    max_tokens: 4000
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    tools: [{name: get_weather, input_schema: {type: object, properties: {city: {type: string}}, required: null}}]
