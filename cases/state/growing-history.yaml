tier: extended
why: A prompt cache hits only while each request begins with the one before.
source: https://github.com/maximhq/bifrost/issues/3362
about: [tool.call, tool.result]
faults: [unstable-serialisation]
request:
  chat:
    messages:
      - {role: system, content: Be brief.}
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}]
      - {role: tool, tool_call_id: call_a1, content: "Snow, -3 degrees"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    instructions: Be brief.
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  messages:
    max_tokens: 1024
    system: Be brief.
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}]}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    systemInstruction: {parts: [{text: Be brief.}]}
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}]}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}]}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    system_instruction: Be brief.
    input:
      - {type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: "Snow, -3 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    system: [{text: Be brief.}]
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}]}
      - {role: user, content: [{toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}]}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
next_request:
  chat:
    messages:
      - {role: system, content: Be brief.}
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}]
      - {role: tool, tool_call_id: call_a1, content: "Snow, -3 degrees"}
      - role: assistant
        content: null
        tool_calls: [{id: call_b2, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}]
      - {role: tool, tool_call_id: call_b2, content: "Fog, 18 degrees"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    instructions: Be brief.
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
      - {type: function_call, call_id: call_b2, name: get_weather, arguments: '{"city": "Lima"}'}
      - {type: function_call_output, call_id: call_b2, output: "Fog, 18 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  messages:
    max_tokens: 1024
    system: Be brief.
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}]}
      - {role: assistant, content: [{type: tool_use, id: call_b2, name: get_weather, input: {city: Lima}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_b2, content: "Fog, 18 degrees"}]}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    systemInstruction: {parts: [{text: Be brief.}]}
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}]}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Lima}}, thoughtSignature: skip_thought_signature_validator}]}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: "Fog, 18 degrees"}}}]}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    system_instruction: Be brief.
    input:
      - {type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: "Snow, -3 degrees"}
      - {type: function_call, id: call_b2, name: get_weather, arguments: {city: Lima}}
      - {type: function_result, call_id: call_b2, name: get_weather, result: "Fog, 18 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    system: [{text: Be brief.}]
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}]}
      - {role: user, content: [{toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_b2, name: get_weather, input: {city: Lima}}}]}
      - {role: user, content: [{toolResult: {toolUseId: call_b2, content: [{text: "Fog, 18 degrees"}]}}]}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
