tier: extended
why: A tool or a choice of one that has no name gets a refusal, and no crash.
source: The providers' SDK types, which it breaks.
variations: none
departs: [messages.schema, responses.tool-choice-unknown]
refusable: true
request:
  messages:
    max_tokens: 4000
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    tools: [{input_schema: {type: object, properties: {city: {type: string}}}}]
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    tools:
      - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
    tool_choice: {type: function}
