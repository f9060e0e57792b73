tier: extended
why: Gemini 3 refuses unsigned calls in the current turn, and documents a placeholder for them.
source: https://github.com/earendil-works/pi/pull/2172
about: [tool.call, tool.result]
faults: [thought-signature-lost]
providers: [gemini, interactions]
request:
  chat:
    messages:
      - {role: user, content: "Check Oslo, then Lima."}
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
    input:
      - {role: user, content: "Check Oslo, then Lima."}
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
    messages:
      - {role: user, content: "Check Oslo, then Lima."}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}]}
      - {role: assistant, content: [{type: tool_use, id: call_b2, name: get_weather, input: {city: Lima}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_b2, content: "Fog, 18 degrees"}]}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{text: "Check Oslo, then Lima."}]}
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
