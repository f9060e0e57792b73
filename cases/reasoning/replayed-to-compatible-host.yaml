tier: extended
why: DeepSeek refuses a call that comes back without its reasoning.
source: https://github.com/SaladDay/cc-switch-cli/issues/170
about: [reasoning.text, tool.call, tool.result]
faults: [reasoning-not-replayed]
models: {chat: deepseek-v4-flash}
providers: [chat]
request:
  chat:
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}]
        reasoning_content: The user wants the weather, so I need the tool.
      - {role: tool, tool_call_id: call_a1, content: "Snow, -3 degrees"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  messages:
    max_tokens: 3072
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content:
          - type: thinking
            thinking: The user wants the weather, so I need the tool.
            signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBjbGF1ZGU=
          - {type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}]}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    thinking: {type: enabled, budget_tokens: 1024}
  converse:
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - role: assistant
        content:
          - reasoningContent:
              reasoningText:
                text: "The user wants the weather, so I need the tool."
                signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBjbGF1ZGU=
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
