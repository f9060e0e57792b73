tier: extended
why: A redacted block must return to Claude as it came, and mean nothing elsewhere.
source: https://github.com/bitrouter/bitrouter/pull/592
about: [signature, tool.call, tool.result]
faults: [thinking-signature-lost]
request:
  messages:
    max_tokens: 3072
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content:
          - {type: redacted_thinking, data: YXV0aG9yZWQgc2lnbmF0dXJlOiByZWRhY3RlZA==}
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
          - {reasoningContent: {redactedContent: WVhWMGFHOXlaV1FnYzJsbmJtRjBkWEpsT2lCeVpXUmhZM1JsWkE9PQ==}}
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
