tier: extended
why: A redacted block must return beside the signed one, unchanged and in its place.
source: https://github.com/bitrouter/bitrouter/pull/592
about: [signature, tool.call]
faults: [thinking-signature-lost]
next_turn: {echo: everything}
phases: [response, stream]
request:
  chat:
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: get_weather
          description: Current weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    reasoning_effort: low
  responses:
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: get_weather
        description: Current weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
    reasoning: {effort: low, summary: auto}
    store: false
    include: [reasoning.encrypted_content]
  messages:
    max_tokens: 8192
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - name: get_weather
        description: Current weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    thinking: {type: enabled, budget_tokens: 2048}
  gemini:
    contents: [{role: user, parts: [{text: "What is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Current weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
    generationConfig: {thinkingConfig: {thinkingBudget: 2048, includeThoughts: true}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}]
    tools:
      - type: function
        name: get_weather
        description: Current weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    generation_config: {thinking_level: low, thinking_summaries: auto}
    store: false
  converse:
    messages: [{role: user, content: [{text: "What is the weather in Oslo?"}]}]
    inferenceConfig: {maxTokens: 8192}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Current weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 2048}}
response:
  messages:
    id: msg_014mDWerFOpoRyzHg3
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: thinking
        thinking: I need live data, so I should call the tool.
        signature: EkQKQZDX8fb8WiH8NYtD4LmznabaUWC2nd4le+/nDddGb+jxAntoveEKEbdqVn+r8MXK5NhIUDMCJ6Tpa7kbBHSIuMnhtw==
      - type: redacted_thinking
        data: EkQK0zC62TR2jYE6tTvBJKnZDvXU4cd7GhZ3VompE33uJ0ztHGPdiw/I6Mr1r3IXbQBFGN/oSP2Y6unNK+Q/MDImHeC2aw==
      - {type: tool_use, id: toolu_01TUtrS9BY5rVX6rdZ, name: get_weather, input: {city: Oslo}}
    stop_reason: tool_use
    stop_sequence: null
    usage:
      input_tokens: 81
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 59
      output_tokens_details: {thinking_tokens: 46}
  converse:
    output:
      message:
        role: assistant
        content:
          - reasoningContent:
              reasoningText:
                text: "I need live data, so I should call the tool."
                signature: EkQKQZDX8fb8WiH8NYtD4LmznabaUWC2nd4le+/nDddGb+jxAntoveEKEbdqVn+r8MXK5NhIUDMCJ6Tpa7kbBHSIuMnhtw==
          - reasoningContent:
              redactedContent: RWtRSzB6QzYyVFIyallFNnRUdkJKS25aRHZYVTRjZDdHaFozVm9tcEUzM3VKMHp0SEdQZGl3L0k2TXIxcjNJWGJRQkZHTi9vU1AyWTZ1bk5LK1EvTURJbUhlQzJhdz09
          - {toolUse: {toolUseId: toolu_01TUtrS9BY5rVX6rdZ, name: get_weather, input: {city: Oslo}}}
    stopReason: tool_use
    usage: {inputTokens: 81, outputTokens: 59, totalTokens: 140}
    metrics: {latencyMs: 412}
stream:
  messages:
    - {type: message_start, message: {id: msg_014mDWerFOpoRyzHg3, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 81, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "I need live data,"}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: " so I should call the tool."}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQKQZDX8fb8WiH8NYtD4LmznabaUWC2nd4le+/nDddGb+jxAntoveEKEbdqVn+r8MXK5NhIUDMCJ6Tpa7kbBHSIuMnhtw=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: redacted_thinking, data: "EkQK0zC62TR2jYE6tTvBJKnZDvXU4cd7GhZ3VompE33uJ0ztHGPdiw/I6Mr1r3IXbQBFGN/oSP2Y6unNK+Q/MDImHeC2aw=="}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_01TUtrS9BY5rVX6rdZ, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 2}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 81, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 59, output_tokens_details: {thinking_tokens: 46}}}
    - {type: message_stop}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "I need live data,"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: " so I should call the tool."}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQKQZDX8fb8WiH8NYtD4LmznabaUWC2nd4le+/nDddGb+jxAntoveEKEbdqVn+r8MXK5NhIUDMCJ6Tpa7kbBHSIuMnhtw==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {reasoningContent: {redactedContent: RWtRSzB6QzYyVFIyallFNnRUdkJKS25aRHZYVTRjZDdHaFozVm9tcEUzM3VKMHp0SEdQZGl3L0k2TXIxcjNJWGJRQkZHTi9vU1AyWTZ1bk5LK1EvTURJbUhlQzJhdz09}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {toolUseId: toolu_01TUtrS9BY5rVX6rdZ, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 2}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 81, outputTokens: 59, totalTokens: 140}, metrics: {latencyMs: 412}}}
