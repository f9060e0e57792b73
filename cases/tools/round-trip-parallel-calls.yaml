tier: core
why: Calls that arrive without ids need distinct ones, so that each result finds its own call.
source: https://github.com/praxis-proxy/ai/pull/1000
about: [tool.call]
faults: [minted-id-collision]
next_turn: {echo: standard}
response:
  chat:
    id: chatcmpl-3cojM1F2MTyUqR
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          refusal: null
          tool_calls:
            - id: call_z3MN9ocDah3neoJW
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
            - id: call_rzUCAipTALdPh3WX
              type: function
              function: {name: get_weather, arguments: '{"city":"Lima"}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 75, completion_tokens: 25, total_tokens: 100}
  responses:
    id: resp_ddca23335176313c94a91eb9
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_cf7fcc37da1c0da8779dea09
        type: function_call
        status: completed
        call_id: call_z3MN9ocDah3neoJW
        name: get_weather
        arguments: '{"city":"Oslo"}'
      - id: fc_af3502022a5300b74f877597
        type: function_call
        status: completed
        call_id: call_rzUCAipTALdPh3WX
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
      input_tokens: 75
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 25
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 100
  messages:
    id: msg_013cojM1F2MTyUqR65
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: tool_use, id: toolu_01z3MN9ocDah3neoJW, name: get_weather, input: {city: Oslo}}
      - {type: tool_use, id: toolu_01rzUCAipTALdPh3WX, name: get_weather, input: {city: Lima}}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 75, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 25}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {functionCall: {name: get_weather, args: {city: Oslo}}}
            - {functionCall: {name: get_weather, args: {city: Lima}}}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 75, candidatesTokenCount: 25, totalTokenCount: 100}
    modelVersion: gemini-3.1-flash-lite
    responseId: "3cojM1F2MTyUqR65"
  interactions:
    id: v1_3cojM1F2MTyUqR65fbmsKjW0
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 75
      total_cached_tokens: 0
      total_output_tokens: 25
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 100
    steps:
      - {type: function_call, id: z3mn9ocd, name: get_weather, arguments: {city: Oslo}}
      - {type: function_call, id: rzucaipt, name: get_weather, arguments: {city: Lima}}
  converse:
    output:
      message:
        role: assistant
        content:
          - {toolUse: {toolUseId: toolu_01z3MN9ocDah3neoJW, name: get_weather, input: {city: Oslo}}}
          - {toolUse: {toolUseId: toolu_01rzUCAipTALdPh3WX, name: get_weather, input: {city: Lima}}}
    stopReason: tool_use
    usage: {inputTokens: 75, outputTokens: 25, totalTokens: 100}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-3cojM1F2MTyUqR, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_z3MN9ocDah3neoJW, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-3cojM1F2MTyUqR, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-3cojM1F2MTyUqR, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-3cojM1F2MTyUqR, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_rzUCAipTALdPh3WX, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-3cojM1F2MTyUqR, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-3cojM1F2MTyUqR, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '"Lima"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-3cojM1F2MTyUqR, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-3cojM1F2MTyUqR, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 75, completion_tokens: 25, total_tokens: 100}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_ddca23335176313c94a91eb9, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_ddca23335176313c94a91eb9, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_cf7fcc37da1c0da8779dea09, type: function_call, status: in_progress, call_id: call_z3MN9ocDah3neoJW, name: get_weather, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_cf7fcc37da1c0da8779dea09, output_index: 0, delta: '{"city":', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_cf7fcc37da1c0da8779dea09, output_index: 0, delta: '"Oslo"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_cf7fcc37da1c0da8779dea09, output_index: 0, arguments: '{"city":"Oslo"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_cf7fcc37da1c0da8779dea09, type: function_call, status: completed, call_id: call_z3MN9ocDah3neoJW, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 6}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_af3502022a5300b74f877597, type: function_call, status: in_progress, call_id: call_rzUCAipTALdPh3WX, name: get_weather, arguments: ""}, sequence_number: 7}
    - {type: response.function_call_arguments.delta, item_id: fc_af3502022a5300b74f877597, output_index: 1, delta: '{"city":', sequence_number: 8}
    - {type: response.function_call_arguments.delta, item_id: fc_af3502022a5300b74f877597, output_index: 1, delta: '"Lima"}', sequence_number: 9}
    - {type: response.function_call_arguments.done, item_id: fc_af3502022a5300b74f877597, output_index: 1, arguments: '{"city":"Lima"}', sequence_number: 10}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_af3502022a5300b74f877597, type: function_call, status: completed, call_id: call_rzUCAipTALdPh3WX, name: get_weather, arguments: '{"city":"Lima"}'}, sequence_number: 11}
    - {type: response.completed, response: {id: resp_ddca23335176313c94a91eb9, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_cf7fcc37da1c0da8779dea09, type: function_call, status: completed, call_id: call_z3MN9ocDah3neoJW, name: get_weather, arguments: '{"city":"Oslo"}'}, {id: fc_af3502022a5300b74f877597, type: function_call, status: completed, call_id: call_rzUCAipTALdPh3WX, name: get_weather, arguments: '{"city":"Lima"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 75, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 25, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 100}}, sequence_number: 12}
  messages:
    - {type: message_start, message: {id: msg_013cojM1F2MTyUqR65, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 75, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01z3MN9ocDah3neoJW, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01rzUCAipTALdPh3WX, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Lima"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 75, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 25}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, index: 0}], usageMetadata: {promptTokenCount: 75, totalTokenCount: 75}, modelVersion: gemini-3.1-flash-lite, responseId: "3cojM1F2MTyUqR65"}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Lima}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 75, candidatesTokenCount: 25, totalTokenCount: 100}, modelVersion: gemini-3.1-flash-lite, responseId: "3cojM1F2MTyUqR65"}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_3cojM1F2MTyUqR65fbmsKjW0, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_3cojM1F2MTyUqR65fbmsKjW0, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: z3mn9ocd, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: rzucaipt, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Lima"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_3cojM1F2MTyUqR65fbmsKjW0, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 75, total_cached_tokens: 0, total_output_tokens: 25, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 100}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01z3MN9ocDah3neoJW, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01rzUCAipTALdPh3WX, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Lima\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 75, outputTokens: 25, totalTokens: 100}, metrics: {latencyMs: 412}}}
