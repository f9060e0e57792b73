tier: extended
why: When a conversation moves to another provider, the first one's signatures must not be presented as the second one's.
source: https://github.com/badrisnarayanan/antigravity-claude-proxy/pull/298
about: [signature, tool.call]
faults: [thinking-signature-invented]
next_turn: {echo: everything, provider_changes: true}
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
  responses:
    id: resp_98f0f9dfe13f56b20bf066df
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: rs_a7fc0a468fcd03923cca281a
        type: reasoning
        summary: [{type: summary_text, text: "I need live data, so I should call the tool."}]
        encrypted_content: gAAAAABqfYP1tYi6PC2yUGzOfaM4vsUajXkl9kSzxdv0iXFW_ixYf_NfrRY3H17bJ0CjUD8x3W-dZ6oc7ROJyj3Nx0wq9KeDQA==
      - id: fc_b24960c7a80e4eb9bdb10a1c
        type: function_call
        status: completed
        call_id: call_sklgx6gOTrm9sQoc
        name: get_weather
        arguments: '{"city":"Oslo"}'
    error: null
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 86
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 43
      output_tokens_details: {reasoning_tokens: 30}
      total_tokens: 129
  messages:
    id: msg_01mPD53EVrIL8Gbf9O
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: thinking
        thinking: I need live data, so I should call the tool.
        signature: EkQKamejLBW4272mYIJamXGSZ1el4qFdT+1G/PUx35XflC8BF+zB1iZ8EqBjY2/JRfSxSCVK+K8/0mqa0SisjKB8r1wPGA==
      - {type: tool_use, id: toolu_01sklgx6gOTrm9sQoc, name: get_weather, input: {city: Oslo}}
    stop_reason: tool_use
    stop_sequence: null
    usage:
      input_tokens: 86
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 43
      output_tokens_details: {thinking_tokens: 30}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {text: "I need live data, so I should call the tool.", thought: true}
            - functionCall: {name: get_weather, args: {city: Oslo}}
              thoughtSignature: CkQBQovRLEUDRjmDJeQs2s4ckQQzUv7d459i7M8EbNs3zgMPmc79JMlO+V6g8L+Zb7jsmLtBfYZEo+s/2Ba9DM9iGhTsTQ==
        finishReason: STOP
        index: 0
    usageMetadata:
      promptTokenCount: 86
      candidatesTokenCount: 13
      thoughtsTokenCount: 30
      totalTokenCount: 129
    modelVersion: gemini-3.1-flash-lite
    responseId: mPD53EVrIL8Gbf9O
  interactions:
    id: v1_mPD53EVrIL8Gbf9OMKBiOduQ
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 86
      total_cached_tokens: 0
      total_output_tokens: 13
      total_thought_tokens: 30
      total_tool_use_tokens: 0
      total_tokens: 129
    steps:
      - type: thought
        summary: [{type: text, text: "I need live data, so I should call the tool."}]
        signature: CkQBt3EnrcCfoe4mYj+MORir2Tal0eLQQZ/UPYZlprlJIBeJ/5TvWmaOYIeTvTg9gH42guYTluMyJ2vSs8rO6LceNEerfw==
      - {type: function_call, id: sklgx6go, name: get_weather, arguments: {city: Oslo}}
  converse:
    output:
      message:
        role: assistant
        content:
          - reasoningContent:
              reasoningText:
                text: "I need live data, so I should call the tool."
                signature: EkQKamejLBW4272mYIJamXGSZ1el4qFdT+1G/PUx35XflC8BF+zB1iZ8EqBjY2/JRfSxSCVK+K8/0mqa0SisjKB8r1wPGA==
          - {toolUse: {toolUseId: toolu_01sklgx6gOTrm9sQoc, name: get_weather, input: {city: Oslo}}}
    stopReason: tool_use
    usage: {inputTokens: 86, outputTokens: 43, totalTokens: 129}
    metrics: {latencyMs: 412}
stream:
  responses:
    - {type: response.created, response: {id: resp_98f0f9dfe13f56b20bf066df, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_98f0f9dfe13f56b20bf066df, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_a7fc0a468fcd03923cca281a, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.reasoning_summary_part.added, item_id: rs_a7fc0a468fcd03923cca281a, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 3}
    - {type: response.reasoning_summary_text.delta, item_id: rs_a7fc0a468fcd03923cca281a, output_index: 0, summary_index: 0, delta: "I need live data,", sequence_number: 4}
    - {type: response.reasoning_summary_text.delta, item_id: rs_a7fc0a468fcd03923cca281a, output_index: 0, summary_index: 0, delta: " so I should call the tool.", sequence_number: 5}
    - {type: response.reasoning_summary_text.done, item_id: rs_a7fc0a468fcd03923cca281a, output_index: 0, summary_index: 0, text: "I need live data, so I should call the tool.", sequence_number: 6}
    - {type: response.reasoning_summary_part.done, item_id: rs_a7fc0a468fcd03923cca281a, output_index: 0, summary_index: 0, part: {type: summary_text, text: "I need live data, so I should call the tool."}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_a7fc0a468fcd03923cca281a, type: reasoning, summary: [{type: summary_text, text: "I need live data, so I should call the tool."}], encrypted_content: "gAAAAABqfYP1tYi6PC2yUGzOfaM4vsUajXkl9kSzxdv0iXFW_ixYf_NfrRY3H17bJ0CjUD8x3W-dZ6oc7ROJyj3Nx0wq9KeDQA=="}, sequence_number: 8}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_b24960c7a80e4eb9bdb10a1c, type: function_call, status: in_progress, call_id: call_sklgx6gOTrm9sQoc, name: get_weather, arguments: ""}, sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_b24960c7a80e4eb9bdb10a1c, output_index: 1, delta: '{"city":', sequence_number: 10}
    - {type: response.function_call_arguments.delta, item_id: fc_b24960c7a80e4eb9bdb10a1c, output_index: 1, delta: '"Oslo"}', sequence_number: 11}
    - {type: response.function_call_arguments.done, item_id: fc_b24960c7a80e4eb9bdb10a1c, output_index: 1, arguments: '{"city":"Oslo"}', sequence_number: 12}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_b24960c7a80e4eb9bdb10a1c, type: function_call, status: completed, call_id: call_sklgx6gOTrm9sQoc, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 13}
    - {type: response.completed, response: {id: resp_98f0f9dfe13f56b20bf066df, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_a7fc0a468fcd03923cca281a, type: reasoning, summary: [{type: summary_text, text: "I need live data, so I should call the tool."}], encrypted_content: "gAAAAABqfYP1tYi6PC2yUGzOfaM4vsUajXkl9kSzxdv0iXFW_ixYf_NfrRY3H17bJ0CjUD8x3W-dZ6oc7ROJyj3Nx0wq9KeDQA=="}, {id: fc_b24960c7a80e4eb9bdb10a1c, type: function_call, status: completed, call_id: call_sklgx6gOTrm9sQoc, name: get_weather, arguments: '{"city":"Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 86, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 43, output_tokens_details: {reasoning_tokens: 30}, total_tokens: 129}}, sequence_number: 14}
  messages:
    - {type: message_start, message: {id: msg_01mPD53EVrIL8Gbf9O, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 86, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "I need live data,"}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: " so I should call the tool."}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQKamejLBW4272mYIJamXGSZ1el4qFdT+1G/PUx35XflC8BF+zB1iZ8EqBjY2/JRfSxSCVK+K8/0mqa0SisjKB8r1wPGA=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01sklgx6gOTrm9sQoc, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 86, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 43, output_tokens_details: {thinking_tokens: 30}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "I need live data,", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 86, totalTokenCount: 86}, modelVersion: gemini-3.1-flash-lite, responseId: mPD53EVrIL8Gbf9O}
    - {candidates: [{content: {role: model, parts: [{text: " so I should call the tool.", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 86, totalTokenCount: 86}, modelVersion: gemini-3.1-flash-lite, responseId: mPD53EVrIL8Gbf9O}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: "CkQBQovRLEUDRjmDJeQs2s4ckQQzUv7d459i7M8EbNs3zgMPmc79JMlO+V6g8L+Zb7jsmLtBfYZEo+s/2Ba9DM9iGhTsTQ=="}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 86, candidatesTokenCount: 13, thoughtsTokenCount: 30, totalTokenCount: 129}, modelVersion: gemini-3.1-flash-lite, responseId: mPD53EVrIL8Gbf9O}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_mPD53EVrIL8Gbf9OMKBiOduQ, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_mPD53EVrIL8Gbf9OMKBiOduQ, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: "I need live data,"}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: " so I should call the tool."}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBt3EnrcCfoe4mYj+MORir2Tal0eLQQZ/UPYZlprlJIBeJ/5TvWmaOYIeTvTg9gH42guYTluMyJ2vSs8rO6LceNEerfw=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: sklgx6go, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_mPD53EVrIL8Gbf9OMKBiOduQ, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 86, total_cached_tokens: 0, total_output_tokens: 13, total_thought_tokens: 30, total_tool_use_tokens: 0, total_tokens: 129}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "I need live data,"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: " so I should call the tool."}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQKamejLBW4272mYIJamXGSZ1el4qFdT+1G/PUx35XflC8BF+zB1iZ8EqBjY2/JRfSxSCVK+K8/0mqa0SisjKB8r1wPGA==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01sklgx6gOTrm9sQoc, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 86, outputTokens: 43, totalTokens: 129}, metrics: {latencyMs: 412}}}
