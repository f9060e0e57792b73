tier: extended
why: Gemini signs only the first of parallel calls, and the signature must return on that call alone.
source: https://github.com/earendil-works/pi/pull/2172
about: [signature, tool.call]
faults: [thought-signature-lost]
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
  responses:
    id: resp_96be1a5db675f3e0c50f5627
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: rs_cadc89e8c56a0a9388830bbb
        type: reasoning
        summary: [{type: summary_text, text: "I need live data, so I should call the tool."}]
        encrypted_content: gAAAAABqp55olPK86Bc35kuwkP9CS8NlLfImq-hDmq2GEFpqzlKcg1gxRr37sakOV_hPipG3cQrj9AmW62h9AOXTeEfRPEtWTg==
      - id: fc_2f4a2194459a9e5817101173
        type: function_call
        status: completed
        call_id: call_L0ohlEWanlgXEBFz
        name: get_weather
        arguments: '{"city":"Oslo"}'
      - id: fc_55e15c7f30c95d25e1aec0ec
        type: function_call
        status: completed
        call_id: call_VeFcfzDJXSXhrsDs
        name: get_weather
        arguments: '{"city":"Lima"}'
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
      input_tokens: 84
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 55
      output_tokens_details: {reasoning_tokens: 30}
      total_tokens: 139
  messages:
    id: msg_01lr4aXbZ18DFD1Yna
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: thinking
        thinking: I need live data, so I should call the tool.
        signature: EkQK8wwCKS9iBhV/rZhPHYae2GAIYzpPTewcFCa1KvI4eEmH0mv6yqmF4qyoC3345ZWRn5kbKYf8AozTNlCf9sP6Sh5g+Q==
      - {type: tool_use, id: toolu_01L0ohlEWanlgXEBFz, name: get_weather, input: {city: Oslo}}
      - {type: tool_use, id: toolu_01VeFcfzDJXSXhrsDs, name: get_weather, input: {city: Lima}}
    stop_reason: tool_use
    stop_sequence: null
    usage:
      input_tokens: 84
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 55
      output_tokens_details: {thinking_tokens: 30}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {text: "I need live data, so I should call the tool.", thought: true}
            - functionCall: {name: get_weather, args: {city: Oslo}}
              thoughtSignature: CkQBEEc2EvjsS9rJncbWhw8WrhRLbA8DPnNQx/Z2Ll9gJkoIdZ0XTFnVQMSEIwTd+SW5dnWrAjBGoIOctLPxuWJJHkieEg==
            - {functionCall: {name: get_weather, args: {city: Lima}}}
        finishReason: STOP
        index: 0
    usageMetadata:
      promptTokenCount: 84
      candidatesTokenCount: 25
      thoughtsTokenCount: 30
      totalTokenCount: 139
    modelVersion: gemini-3.1-flash-lite
    responseId: lr4aXbZ18DFD1Yna
  interactions:
    id: v1_lr4aXbZ18DFD1YnaO9ugD1DF
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 84
      total_cached_tokens: 0
      total_output_tokens: 25
      total_thought_tokens: 30
      total_tool_use_tokens: 0
      total_tokens: 139
    steps:
      - type: thought
        summary: [{type: text, text: "I need live data, so I should call the tool."}]
        signature: CkQBr7sRytuYsG6pr7SFqq0nUk316MmBOUwATpXszwFThqNq/KhM+JiDRA54M5rJB5M96jkrxMLRxdXV9QLh9hX/z7Ljrg==
      - {type: function_call, id: l0ohlewa, name: get_weather, arguments: {city: Oslo}}
      - {type: function_call, id: vefcfzdj, name: get_weather, arguments: {city: Lima}}
  converse:
    output:
      message:
        role: assistant
        content:
          - reasoningContent:
              reasoningText:
                text: "I need live data, so I should call the tool."
                signature: EkQK8wwCKS9iBhV/rZhPHYae2GAIYzpPTewcFCa1KvI4eEmH0mv6yqmF4qyoC3345ZWRn5kbKYf8AozTNlCf9sP6Sh5g+Q==
          - {toolUse: {toolUseId: toolu_01L0ohlEWanlgXEBFz, name: get_weather, input: {city: Oslo}}}
          - {toolUse: {toolUseId: toolu_01VeFcfzDJXSXhrsDs, name: get_weather, input: {city: Lima}}}
    stopReason: tool_use
    usage: {inputTokens: 84, outputTokens: 55, totalTokens: 139}
    metrics: {latencyMs: 412}
stream:
  responses:
    - {type: response.created, response: {id: resp_96be1a5db675f3e0c50f5627, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_96be1a5db675f3e0c50f5627, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_cadc89e8c56a0a9388830bbb, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.reasoning_summary_part.added, item_id: rs_cadc89e8c56a0a9388830bbb, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 3}
    - {type: response.reasoning_summary_text.delta, item_id: rs_cadc89e8c56a0a9388830bbb, output_index: 0, summary_index: 0, delta: "I need live data,", sequence_number: 4}
    - {type: response.reasoning_summary_text.delta, item_id: rs_cadc89e8c56a0a9388830bbb, output_index: 0, summary_index: 0, delta: " so I should call the tool.", sequence_number: 5}
    - {type: response.reasoning_summary_text.done, item_id: rs_cadc89e8c56a0a9388830bbb, output_index: 0, summary_index: 0, text: "I need live data, so I should call the tool.", sequence_number: 6}
    - {type: response.reasoning_summary_part.done, item_id: rs_cadc89e8c56a0a9388830bbb, output_index: 0, summary_index: 0, part: {type: summary_text, text: "I need live data, so I should call the tool."}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_cadc89e8c56a0a9388830bbb, type: reasoning, summary: [{type: summary_text, text: "I need live data, so I should call the tool."}], encrypted_content: "gAAAAABqp55olPK86Bc35kuwkP9CS8NlLfImq-hDmq2GEFpqzlKcg1gxRr37sakOV_hPipG3cQrj9AmW62h9AOXTeEfRPEtWTg=="}, sequence_number: 8}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_2f4a2194459a9e5817101173, type: function_call, status: in_progress, call_id: call_L0ohlEWanlgXEBFz, name: get_weather, arguments: ""}, sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_2f4a2194459a9e5817101173, output_index: 1, delta: '{"city":', sequence_number: 10}
    - {type: response.function_call_arguments.delta, item_id: fc_2f4a2194459a9e5817101173, output_index: 1, delta: '"Oslo"}', sequence_number: 11}
    - {type: response.function_call_arguments.done, item_id: fc_2f4a2194459a9e5817101173, output_index: 1, arguments: '{"city":"Oslo"}', sequence_number: 12}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_2f4a2194459a9e5817101173, type: function_call, status: completed, call_id: call_L0ohlEWanlgXEBFz, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 13}
    - {type: response.output_item.added, output_index: 2, item: {id: fc_55e15c7f30c95d25e1aec0ec, type: function_call, status: in_progress, call_id: call_VeFcfzDJXSXhrsDs, name: get_weather, arguments: ""}, sequence_number: 14}
    - {type: response.function_call_arguments.delta, item_id: fc_55e15c7f30c95d25e1aec0ec, output_index: 2, delta: '{"city":', sequence_number: 15}
    - {type: response.function_call_arguments.delta, item_id: fc_55e15c7f30c95d25e1aec0ec, output_index: 2, delta: '"Lima"}', sequence_number: 16}
    - {type: response.function_call_arguments.done, item_id: fc_55e15c7f30c95d25e1aec0ec, output_index: 2, arguments: '{"city":"Lima"}', sequence_number: 17}
    - {type: response.output_item.done, output_index: 2, item: {id: fc_55e15c7f30c95d25e1aec0ec, type: function_call, status: completed, call_id: call_VeFcfzDJXSXhrsDs, name: get_weather, arguments: '{"city":"Lima"}'}, sequence_number: 18}
    - {type: response.completed, response: {id: resp_96be1a5db675f3e0c50f5627, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_cadc89e8c56a0a9388830bbb, type: reasoning, summary: [{type: summary_text, text: "I need live data, so I should call the tool."}], encrypted_content: "gAAAAABqp55olPK86Bc35kuwkP9CS8NlLfImq-hDmq2GEFpqzlKcg1gxRr37sakOV_hPipG3cQrj9AmW62h9AOXTeEfRPEtWTg=="}, {id: fc_2f4a2194459a9e5817101173, type: function_call, status: completed, call_id: call_L0ohlEWanlgXEBFz, name: get_weather, arguments: '{"city":"Oslo"}'}, {id: fc_55e15c7f30c95d25e1aec0ec, type: function_call, status: completed, call_id: call_VeFcfzDJXSXhrsDs, name: get_weather, arguments: '{"city":"Lima"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 84, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 55, output_tokens_details: {reasoning_tokens: 30}, total_tokens: 139}}, sequence_number: 19}
  messages:
    - {type: message_start, message: {id: msg_01lr4aXbZ18DFD1Yna, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 84, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "I need live data,"}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: " so I should call the tool."}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQK8wwCKS9iBhV/rZhPHYae2GAIYzpPTewcFCa1KvI4eEmH0mv6yqmF4qyoC3345ZWRn5kbKYf8AozTNlCf9sP6Sh5g+Q=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01L0ohlEWanlgXEBFz, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_01VeFcfzDJXSXhrsDs, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '"Lima"}'}}
    - {type: content_block_stop, index: 2}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 84, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 55, output_tokens_details: {thinking_tokens: 30}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "I need live data,", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 84, totalTokenCount: 84}, modelVersion: gemini-3.1-flash-lite, responseId: lr4aXbZ18DFD1Yna}
    - {candidates: [{content: {role: model, parts: [{text: " so I should call the tool.", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 84, totalTokenCount: 84}, modelVersion: gemini-3.1-flash-lite, responseId: lr4aXbZ18DFD1Yna}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: "CkQBEEc2EvjsS9rJncbWhw8WrhRLbA8DPnNQx/Z2Ll9gJkoIdZ0XTFnVQMSEIwTd+SW5dnWrAjBGoIOctLPxuWJJHkieEg=="}]}, index: 0}], usageMetadata: {promptTokenCount: 84, totalTokenCount: 84}, modelVersion: gemini-3.1-flash-lite, responseId: lr4aXbZ18DFD1Yna}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Lima}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 84, candidatesTokenCount: 25, thoughtsTokenCount: 30, totalTokenCount: 139}, modelVersion: gemini-3.1-flash-lite, responseId: lr4aXbZ18DFD1Yna}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_lr4aXbZ18DFD1YnaO9ugD1DF, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_lr4aXbZ18DFD1YnaO9ugD1DF, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: "I need live data,"}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: " so I should call the tool."}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBr7sRytuYsG6pr7SFqq0nUk316MmBOUwATpXszwFThqNq/KhM+JiDRA54M5rJB5M96jkrxMLRxdXV9QLh9hX/z7Ljrg=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: l0ohlewa, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: step.start, index: 2, step: {type: function_call, id: vefcfzdj, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 2, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 2, delta: {type: arguments_delta, arguments: '"Lima"}'}}
    - {event_type: step.stop, index: 2}
    - {event_type: interaction.completed, interaction: {id: v1_lr4aXbZ18DFD1YnaO9ugD1DF, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 84, total_cached_tokens: 0, total_output_tokens: 25, total_thought_tokens: 30, total_tool_use_tokens: 0, total_tokens: 139}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "I need live data,"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: " so I should call the tool."}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQK8wwCKS9iBhV/rZhPHYae2GAIYzpPTewcFCa1KvI4eEmH0mv6yqmF4qyoC3345ZWRn5kbKYf8AozTNlCf9sP6Sh5g+Q==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01L0ohlEWanlgXEBFz, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {toolUseId: toolu_01VeFcfzDJXSXhrsDs, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "\"Lima\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 2}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 84, outputTokens: 55, totalTokens: 139}, metrics: {latencyMs: 412}}}
