tier: extended
why: Without its error flag, a failed call reads like a success.
source: https://github.com/maximhq/bifrost/pull/5450
about: [tool.call, tool.result]
faults: [tool-error-flag-dropped]
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: Station 12 in Oslo, is_error: true}]}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}]}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {error: Station 12 in Oslo}}}]}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: Station 12 in Oslo, is_error: true}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}]}
      - role: user
        content: [{toolResult: {toolUseId: call_a1, content: [{text: Station 12 in Oslo}], status: error}}]
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
