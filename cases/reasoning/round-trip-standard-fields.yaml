tier: extended
why: Most clients send back only their format's own fields, and a signature must survive that too.
source: https://github.com/diegosouzapw/OmniRoute/pull/9273
about: [signature, tool.call]
faults: [thought-signature-lost, thinking-signature-lost]
next_turn: {echo: standard}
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
    id: resp_419694f3ff93cbefb1fc74ee
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: rs_2f391afed7d608494c41a2c4
        type: reasoning
        summary: [{type: summary_text, text: "I need live data, so I should call the tool."}]
        encrypted_content: gAAAAABqz4_9qAB8pZL13yJKJFdOqfPCc4y9nKOunp6gHd5s25jDfyp2dUXE9WvzpwSOzRNZzzn60w2KcGmbJBc4AJjAWJFdAg==
      - id: fc_f2a031825dd70cce26cd6099
        type: function_call
        status: completed
        call_id: call_8qAxgl3XDM4mzWCZ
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
      input_tokens: 79
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 43
      output_tokens_details: {reasoning_tokens: 30}
      total_tokens: 122
  messages:
    id: msg_01QZaU8TyxHTuorK7F
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: thinking
        thinking: I need live data, so I should call the tool.
        signature: EkQKQJQotSkA44Fsb7okWywxr9dSR4mq70G4yssJcKmU1Dx+UY5J8SJ31poHRTQZvg5wM/2bW2rURRWyAhdA2WEqD7nr0A==
      - {type: tool_use, id: toolu_018qAxgl3XDM4mzWCZ, name: get_weather, input: {city: Oslo}}
    stop_reason: tool_use
    stop_sequence: null
    usage:
      input_tokens: 79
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
              thoughtSignature: CkQBPB2fk836ARezFp+2FLzmrgA+4eqbMAk1/7OP88AOmTLckZlz2VcWBX2hhZFyWLxem4oA85iUH05GWfEubR9OntHdRA==
        finishReason: STOP
        index: 0
    usageMetadata:
      promptTokenCount: 79
      candidatesTokenCount: 13
      thoughtsTokenCount: 30
      totalTokenCount: 122
    modelVersion: gemini-3.1-flash-lite
    responseId: QZaU8TyxHTuorK7F
  interactions:
    id: v1_QZaU8TyxHTuorK7Fb6eAJ18H
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 79
      total_cached_tokens: 0
      total_output_tokens: 13
      total_thought_tokens: 30
      total_tool_use_tokens: 0
      total_tokens: 122
    steps:
      - type: thought
        summary: [{type: text, text: "I need live data, so I should call the tool."}]
        signature: CkQBbU7BnPW8Xr281FsnvBMlQfMAED9zBwXPejLePW3lPxVnHp3mVFsZ5luwiB1EUjN+b6BeyxbiT/AbDB9ZxUnsPAhyVA==
      - {type: function_call, id: "8qaxgl3x", name: get_weather, arguments: {city: Oslo}}
  converse:
    output:
      message:
        role: assistant
        content:
          - reasoningContent:
              reasoningText:
                text: "I need live data, so I should call the tool."
                signature: EkQKQJQotSkA44Fsb7okWywxr9dSR4mq70G4yssJcKmU1Dx+UY5J8SJ31poHRTQZvg5wM/2bW2rURRWyAhdA2WEqD7nr0A==
          - {toolUse: {toolUseId: toolu_018qAxgl3XDM4mzWCZ, name: get_weather, input: {city: Oslo}}}
    stopReason: tool_use
    usage: {inputTokens: 79, outputTokens: 43, totalTokens: 122}
    metrics: {latencyMs: 412}
stream:
  responses:
    - {type: response.created, response: {id: resp_419694f3ff93cbefb1fc74ee, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_419694f3ff93cbefb1fc74ee, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_2f391afed7d608494c41a2c4, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.reasoning_summary_part.added, item_id: rs_2f391afed7d608494c41a2c4, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 3}
    - {type: response.reasoning_summary_text.delta, item_id: rs_2f391afed7d608494c41a2c4, output_index: 0, summary_index: 0, delta: "I need live data,", sequence_number: 4}
    - {type: response.reasoning_summary_text.delta, item_id: rs_2f391afed7d608494c41a2c4, output_index: 0, summary_index: 0, delta: " so I should call the tool.", sequence_number: 5}
    - {type: response.reasoning_summary_text.done, item_id: rs_2f391afed7d608494c41a2c4, output_index: 0, summary_index: 0, text: "I need live data, so I should call the tool.", sequence_number: 6}
    - {type: response.reasoning_summary_part.done, item_id: rs_2f391afed7d608494c41a2c4, output_index: 0, summary_index: 0, part: {type: summary_text, text: "I need live data, so I should call the tool."}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_2f391afed7d608494c41a2c4, type: reasoning, summary: [{type: summary_text, text: "I need live data, so I should call the tool."}], encrypted_content: "gAAAAABqz4_9qAB8pZL13yJKJFdOqfPCc4y9nKOunp6gHd5s25jDfyp2dUXE9WvzpwSOzRNZzzn60w2KcGmbJBc4AJjAWJFdAg=="}, sequence_number: 8}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_f2a031825dd70cce26cd6099, type: function_call, status: in_progress, call_id: call_8qAxgl3XDM4mzWCZ, name: get_weather, arguments: ""}, sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_f2a031825dd70cce26cd6099, output_index: 1, delta: '{"city":', sequence_number: 10}
    - {type: response.function_call_arguments.delta, item_id: fc_f2a031825dd70cce26cd6099, output_index: 1, delta: '"Oslo"}', sequence_number: 11}
    - {type: response.function_call_arguments.done, item_id: fc_f2a031825dd70cce26cd6099, output_index: 1, arguments: '{"city":"Oslo"}', sequence_number: 12}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_f2a031825dd70cce26cd6099, type: function_call, status: completed, call_id: call_8qAxgl3XDM4mzWCZ, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 13}
    - {type: response.completed, response: {id: resp_419694f3ff93cbefb1fc74ee, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_2f391afed7d608494c41a2c4, type: reasoning, summary: [{type: summary_text, text: "I need live data, so I should call the tool."}], encrypted_content: "gAAAAABqz4_9qAB8pZL13yJKJFdOqfPCc4y9nKOunp6gHd5s25jDfyp2dUXE9WvzpwSOzRNZzzn60w2KcGmbJBc4AJjAWJFdAg=="}, {id: fc_f2a031825dd70cce26cd6099, type: function_call, status: completed, call_id: call_8qAxgl3XDM4mzWCZ, name: get_weather, arguments: '{"city":"Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 79, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 43, output_tokens_details: {reasoning_tokens: 30}, total_tokens: 122}}, sequence_number: 14}
  messages:
    - {type: message_start, message: {id: msg_01QZaU8TyxHTuorK7F, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 79, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "I need live data,"}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: " so I should call the tool."}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQKQJQotSkA44Fsb7okWywxr9dSR4mq70G4yssJcKmU1Dx+UY5J8SJ31poHRTQZvg5wM/2bW2rURRWyAhdA2WEqD7nr0A=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_018qAxgl3XDM4mzWCZ, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 79, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 43, output_tokens_details: {thinking_tokens: 30}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "I need live data,", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 79, totalTokenCount: 79}, modelVersion: gemini-3.1-flash-lite, responseId: QZaU8TyxHTuorK7F}
    - {candidates: [{content: {role: model, parts: [{text: " so I should call the tool.", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 79, totalTokenCount: 79}, modelVersion: gemini-3.1-flash-lite, responseId: QZaU8TyxHTuorK7F}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: "CkQBPB2fk836ARezFp+2FLzmrgA+4eqbMAk1/7OP88AOmTLckZlz2VcWBX2hhZFyWLxem4oA85iUH05GWfEubR9OntHdRA=="}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 79, candidatesTokenCount: 13, thoughtsTokenCount: 30, totalTokenCount: 122}, modelVersion: gemini-3.1-flash-lite, responseId: QZaU8TyxHTuorK7F}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_QZaU8TyxHTuorK7Fb6eAJ18H, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_QZaU8TyxHTuorK7Fb6eAJ18H, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: "I need live data,"}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: " so I should call the tool."}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBbU7BnPW8Xr281FsnvBMlQfMAED9zBwXPejLePW3lPxVnHp3mVFsZ5luwiB1EUjN+b6BeyxbiT/AbDB9ZxUnsPAhyVA=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: "8qaxgl3x", name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_QZaU8TyxHTuorK7Fb6eAJ18H, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 79, total_cached_tokens: 0, total_output_tokens: 13, total_thought_tokens: 30, total_tool_use_tokens: 0, total_tokens: 122}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "I need live data,"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: " so I should call the tool."}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQKQJQotSkA44Fsb7okWywxr9dSR4mq70G4yssJcKmU1Dx+UY5J8SJ31poHRTQZvg5wM/2bW2rURRWyAhdA2WEqD7nr0A==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_018qAxgl3XDM4mzWCZ, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 79, outputTokens: 43, totalTokens: 122}, metrics: {latencyMs: 412}}}
