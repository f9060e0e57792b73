tier: core
why: Results of parallel calls belong in one turn, each paired with its own call.
source: https://github.com/mlflow/mlflow/issues/25788
about: [tool.call, tool.result]
variations: every
faults: [parallel-results-not-grouped, assistant-turn-split]
enforces: [chat.call-id-repeated, responses.call-id-repeated]
request:
  chat:
    messages:
      - {role: user, content: Compare the weather in Oslo and Lima.}
      - role: assistant
        content: null
        tool_calls:
          - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
          - {id: call_b2, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}
      - {role: tool, tool_call_id: call_a1, content: "Snow, -3 degrees"}
      - {role: tool, tool_call_id: call_b2, content: "Fog, 18 degrees"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    input:
      - {role: user, content: Compare the weather in Oslo and Lima.}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call, call_id: call_b2, name: get_weather, arguments: '{"city": "Lima"}'}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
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
      - {role: user, content: Compare the weather in Oslo and Lima.}
      - role: assistant
        content:
          - {type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}
          - {type: tool_use, id: call_b2, name: get_weather, input: {city: Lima}}
      - role: user
        content:
          - {type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}
          - {type: tool_result, tool_use_id: call_b2, content: "Fog, 18 degrees"}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    contents:
      - {role: user, parts: [{text: Compare the weather in Oslo and Lima.}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}
          - {functionCall: {name: get_weather, args: {city: Lima}}}
      - role: user
        parts:
          - {functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}
          - {functionResponse: {name: get_weather, response: {output: "Fog, 18 degrees"}}}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Compare the weather in Oslo and Lima.}]}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_call, id: call_b2, name: get_weather, arguments: {city: Lima}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: "Snow, -3 degrees"}
      - {type: function_result, call_id: call_b2, name: get_weather, result: "Fog, 18 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{text: Compare the weather in Oslo and Lima.}]}
      - role: assistant
        content:
          - {toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}
          - {toolUse: {toolUseId: call_b2, name: get_weather, input: {city: Lima}}}
      - role: user
        content:
          - {toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}
          - {toolResult: {toolUseId: call_b2, content: [{text: "Fog, 18 degrees"}]}}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
