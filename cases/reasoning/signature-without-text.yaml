tier: extended
why: Hidden reasoning has only a signature, and its emptiness is no reason to drop it.
source: https://github.com/maximhq/bifrost/issues/5638
about: [tool.call, tool.result]
faults: [thinking-signature-lost]
request:
  responses:
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - {type: reasoning, id: rs_01, summary: [], encrypted_content: YXV0aG9yZWQgc2lnbmF0dXJlOiBvcGVuYWk=}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
    store: false
  messages:
    max_tokens: 3072
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content:
          - {type: thinking, thinking: "", signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBjbGF1ZGU=}
          - {type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}]}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    thinking: {type: enabled, budget_tokens: 1024}
  gemini:
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - role: model
        parts:
          - functionCall: {name: get_weather, args: {city: Oslo}}
            thoughtSignature: YXV0aG9yZWQgc2lnbmF0dXJlOiBnZW1pbmk=
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}]}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}
      - {type: thought, signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBnZW1pbmk=}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: "Snow, -3 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - role: assistant
        content:
          - {reasoningContent: {reasoningText: {text: "", signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBjbGF1ZGU=}}}
          - {toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}
      - {role: user, content: [{toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}]}
    inferenceConfig: {maxTokens: 3072}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 1024}}
