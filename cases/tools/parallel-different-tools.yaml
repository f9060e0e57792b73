tier: extended
why: Each result must take the name of its own call, not that of the last one.
source: https://github.com/vectorize-io/hindsight/pull/187
about: [tool.call, tool.result]
faults: [function-response-shape]
request:
  chat:
    messages:
      - {role: user, content: "Weather and time in Oslo?"}
      - role: assistant
        content: null
        tool_calls:
          - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
          - {id: call_c3, type: function, function: {name: get_time, arguments: '{"zone": "Europe/Oslo"}'}}
      - {role: tool, tool_call_id: call_a1, content: "Snow, -3 degrees"}
      - {role: tool, tool_call_id: call_c3, content: Half past nine}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
      - type: function
        function:
          name: get_time
          description: Gives the time in a time zone.
          parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  responses:
    input:
      - {role: user, content: "Weather and time in Oslo?"}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call, call_id: call_c3, name: get_time, arguments: '{"zone": "Europe/Oslo"}'}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
      - {type: function_call_output, call_id: call_c3, output: Half past nine}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
      - type: function
        name: get_time
        description: Gives the time in a time zone.
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "Weather and time in Oslo?"}
      - role: assistant
        content:
          - {type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}
          - {type: tool_use, id: call_c3, name: get_time, input: {zone: Europe/Oslo}}
      - role: user
        content:
          - {type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}
          - {type: tool_result, tool_use_id: call_c3, content: Half past nine}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      - name: get_time
        description: Gives the time in a time zone.
        input_schema: {type: object, properties: {zone: {type: string}}, required: [zone]}
  gemini:
    contents:
      - {role: user, parts: [{text: "Weather and time in Oslo?"}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}
          - {functionCall: {name: get_time, args: {zone: Europe/Oslo}}}
      - role: user
        parts:
          - {functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}
          - {functionResponse: {name: get_time, response: {output: Half past nine}}}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
          - name: get_time
            description: Gives the time in a time zone.
            parametersJsonSchema: {type: object, properties: {zone: {type: string}}, required: [zone]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "Weather and time in Oslo?"}]}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_call, id: call_c3, name: get_time, arguments: {zone: Europe/Oslo}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: "Snow, -3 degrees"}
      - {type: function_result, call_id: call_c3, name: get_time, result: Half past nine}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
      - type: function
        name: get_time
        description: Gives the time in a time zone.
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  converse:
    messages:
      - {role: user, content: [{text: "Weather and time in Oslo?"}]}
      - role: assistant
        content:
          - {toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}
          - {toolUse: {toolUseId: call_c3, name: get_time, input: {zone: Europe/Oslo}}}
      - role: user
        content:
          - {toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}
          - {toolResult: {toolUseId: call_c3, content: [{text: Half past nine}]}}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
        - toolSpec:
            name: get_time
            description: Gives the time in a time zone.
            inputSchema: {json: {type: object, properties: {zone: {type: string}}, required: [zone]}}
