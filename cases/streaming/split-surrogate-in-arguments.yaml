tier: extended
why: A character whose two halves come in two fragments of arguments must reach the tool whole.
source: JavaScript's strings, which a server may slice between the halves of a character.
about: [tool.call]
stream:
  chat:
    - {id: chatcmpl-0iX3n6x5XDLZQo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_gEnWmUDNiMNYTMzM, type: function, function: {name: get_weather, arguments: ''}}]}, finish_reason: null}]}
    - {id: chatcmpl-0iX3n6x5XDLZQo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Oslo <<LONE_SURROGATE>>'}}]}, finish_reason: null}]}
    - {id: chatcmpl-0iX3n6x5XDLZQo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '<<LOW_SURROGATE>>"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-0iX3n6x5XDLZQo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-0iX3n6x5XDLZQo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 84, completion_tokens: 13, total_tokens: 97}}
    - '[DONE]'
  responses:
    - {type: response.created, response: {id: resp_d225f79fac795c32d9428786, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_d225f79fac795c32d9428786, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_8049d69940cd88c3584ccccc, type: function_call, status: in_progress, call_id: call_gEnWmUDNiMNYTMzM, name: get_weather, arguments: ''}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_8049d69940cd88c3584ccccc, output_index: 0, delta: '{"city":"Oslo <<LONE_SURROGATE>>', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_8049d69940cd88c3584ccccc, output_index: 0, delta: '<<LOW_SURROGATE>>"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_8049d69940cd88c3584ccccc, output_index: 0, arguments: '{"city":"Oslo 😀"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_8049d69940cd88c3584ccccc, type: function_call, status: completed, call_id: call_gEnWmUDNiMNYTMzM, name: get_weather, arguments: '{"city":"Oslo 😀"}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_d225f79fac795c32d9428786, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_8049d69940cd88c3584ccccc, type: function_call, status: completed, call_id: call_gEnWmUDNiMNYTMzM, name: get_weather, arguments: '{"city":"Oslo 😀"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 84, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 13, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 97}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_010iX3n6x5XDLZQoeG, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 84, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01gEnWmUDNiMNYTMzM, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ''}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":"Oslo <<LONE_SURROGATE>>'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '<<LOW_SURROGATE>>"}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 84, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 13}}
    - {type: message_stop}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_0iX3n6x5XDLZQoeGVyI83Uof, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_0iX3n6x5XDLZQoeGVyI83Uof, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: genwmudn, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"city":"Oslo <<LONE_SURROGATE>>'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '<<LOW_SURROGATE>>"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_0iX3n6x5XDLZQoeGVyI83Uof, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: '2026-09-21T14:13:20Z', updated: '2026-09-21T14:13:20Z', usage: {total_input_tokens: 84, total_cached_tokens: 0, total_output_tokens: 13, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 97}}}
    - '[DONE]'
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01gEnWmUDNiMNYTMzM, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"city\":\"Oslo <<LONE_SURROGATE>>"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "<<LOW_SURROGATE>>\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 84, outputTokens: 13, totalTokens: 97}, metrics: {latencyMs: 412}}}
