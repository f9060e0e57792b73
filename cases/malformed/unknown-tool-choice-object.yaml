tier: extended
why: A tool choice of a type that the adapter does not know is declared or refused.
source: Each provider adds members to these unions without a new version.
refusable: true
variations: none
departs: [chat.schema, messages.schema, converse.schema]
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: get_weather
          parameters: {type: object, properties: {city: {type: string}}}
    tool_choice: {type: cheapest}
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    tools:
      - name: get_weather
        input_schema: {type: object, properties: {city: {type: string}}}
    tool_choice: {type: cheapest}
  converse:
    messages: [{role: user, content: [{text: "How is the weather in Oslo?"}]}]
    toolConfig:
      tools: [{toolSpec: {name: get_weather, inputSchema: {json: {type: object, properties: {city: {type: string}}}}}}]
      toolChoice: {cheapest: {}}
