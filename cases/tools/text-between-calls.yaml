tier: extended
why: Text between two calls belongs to the same turn, ahead of both results.
source: https://github.com/BerriAI/litellm/pull/32536
about: [tool.call, tool.result, text]
faults: [assistant-turn-split]
request:
  responses:
    input:
      - {role: user, content: Compare the weather in Oslo and Lima.}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {role: assistant, content: And now Lima.}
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
          - {type: text, text: And now Lima.}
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
          - {text: And now Lima.}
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
      - {type: model_output, content: [{type: text, text: And now Lima.}]}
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
          - {text: And now Lima.}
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
