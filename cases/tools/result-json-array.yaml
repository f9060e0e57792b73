tier: extended
why: A result that parses as a list still has to be an object for Gemini.
source: https://github.com/AstrBotDevs/AstrBot/pull/7216
about: [tool.call, tool.result]
faults: [function-response-shape]
request:
  chat:
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}]
      - {role: tool, tool_call_id: call_a1, content: '["snow", -3]'}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call_output, call_id: call_a1, output: '["snow", -3]'}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: '["snow", -3]'}]}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}]}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: '["snow", -3]'}}}]}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: '["snow", -3]'}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}]}
      - {role: user, content: [{toolResult: {toolUseId: call_a1, content: [{text: "[\"snow\", -3]"}]}}]}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
