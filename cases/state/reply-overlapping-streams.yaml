tier: extended
why: Indexes and buffers kept outside a stream leak from one client's reply into another's.
source: https://github.com/askalf/dario/pull/646
about: [text, tool.call]
faults: [state-shared-between-streams]
interleave: true
stream:
  chat:
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Checking}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " both."}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_6hB6wEjxrcnEayXN, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_uZUAQNgd9wXfILPv, type: function, function: {name: get_time, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"zone":"Eu'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: 'rope/Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-Y7uGHpLy2PekfO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 93, completion_tokens: 30, total_tokens: 123}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_63bb861e92f2d8f7a4fdf3a5, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_63bb861e92f2d8f7a4fdf3a5, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_231b8779bd88ac85425e67c5, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_231b8779bd88ac85425e67c5, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_231b8779bd88ac85425e67c5, output_index: 0, content_index: 0, delta: Checking, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_231b8779bd88ac85425e67c5, output_index: 0, content_index: 0, delta: " both.", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_231b8779bd88ac85425e67c5, output_index: 0, content_index: 0, text: Checking both., logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_231b8779bd88ac85425e67c5, output_index: 0, content_index: 0, part: {type: output_text, text: Checking both., annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_231b8779bd88ac85425e67c5, type: message, status: completed, role: assistant, content: [{type: output_text, text: Checking both., annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_ea107ac048f1adc9c46b25cd, type: function_call, status: in_progress, call_id: call_6hB6wEjxrcnEayXN, name: get_weather, arguments: ""}, sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_ea107ac048f1adc9c46b25cd, output_index: 1, delta: '{"city":', sequence_number: 10}
    - {type: response.function_call_arguments.delta, item_id: fc_ea107ac048f1adc9c46b25cd, output_index: 1, delta: '"Oslo"}', sequence_number: 11}
    - {type: response.function_call_arguments.done, item_id: fc_ea107ac048f1adc9c46b25cd, output_index: 1, arguments: '{"city":"Oslo"}', sequence_number: 12}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_ea107ac048f1adc9c46b25cd, type: function_call, status: completed, call_id: call_6hB6wEjxrcnEayXN, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 13}
    - {type: response.output_item.added, output_index: 2, item: {id: fc_b9950040d81df705df20b3ef, type: function_call, status: in_progress, call_id: call_uZUAQNgd9wXfILPv, name: get_time, arguments: ""}, sequence_number: 14}
    - {type: response.function_call_arguments.delta, item_id: fc_b9950040d81df705df20b3ef, output_index: 2, delta: '{"zone":"Eu', sequence_number: 15}
    - {type: response.function_call_arguments.delta, item_id: fc_b9950040d81df705df20b3ef, output_index: 2, delta: 'rope/Oslo"}', sequence_number: 16}
    - {type: response.function_call_arguments.done, item_id: fc_b9950040d81df705df20b3ef, output_index: 2, arguments: '{"zone":"Europe/Oslo"}', sequence_number: 17}
    - {type: response.output_item.done, output_index: 2, item: {id: fc_b9950040d81df705df20b3ef, type: function_call, status: completed, call_id: call_uZUAQNgd9wXfILPv, name: get_time, arguments: '{"zone":"Europe/Oslo"}'}, sequence_number: 18}
    - {type: response.completed, response: {id: resp_63bb861e92f2d8f7a4fdf3a5, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_231b8779bd88ac85425e67c5, type: message, status: completed, role: assistant, content: [{type: output_text, text: Checking both., annotations: [], logprobs: []}]}, {id: fc_ea107ac048f1adc9c46b25cd, type: function_call, status: completed, call_id: call_6hB6wEjxrcnEayXN, name: get_weather, arguments: '{"city":"Oslo"}'}, {id: fc_b9950040d81df705df20b3ef, type: function_call, status: completed, call_id: call_uZUAQNgd9wXfILPv, name: get_time, arguments: '{"zone":"Europe/Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 93, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 30, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 123}}, sequence_number: 19}
  messages:
    - {type: message_start, message: {id: msg_01Y7uGHpLy2PekfOlo, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 93, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Checking}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " both."}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_016hB6wEjxrcnEayXN, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_01uZUAQNgd9wXfILPv, name: get_time, input: {}}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"zone":"Eu'}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: 'rope/Oslo"}'}}
    - {type: content_block_stop, index: 2}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 93, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 30}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Checking}]}, index: 0}], usageMetadata: {promptTokenCount: 93, totalTokenCount: 93}, modelVersion: gemini-3.1-flash-lite, responseId: Y7uGHpLy2PekfOlo}
    - {candidates: [{content: {role: model, parts: [{text: " both."}]}, index: 0}], usageMetadata: {promptTokenCount: 93, totalTokenCount: 93}, modelVersion: gemini-3.1-flash-lite, responseId: Y7uGHpLy2PekfOlo}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, index: 0}], usageMetadata: {promptTokenCount: 93, totalTokenCount: 93}, modelVersion: gemini-3.1-flash-lite, responseId: Y7uGHpLy2PekfOlo}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_time, args: {zone: Europe/Oslo}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 93, candidatesTokenCount: 30, totalTokenCount: 123}, modelVersion: gemini-3.1-flash-lite, responseId: Y7uGHpLy2PekfOlo}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_Y7uGHpLy2PekfOloRkG0Ntuy, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_Y7uGHpLy2PekfOloRkG0Ntuy, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Checking}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " both."}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: "6hb6wejx", name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: step.start, index: 2, step: {type: function_call, id: uzuaqngd, name: get_time, arguments: {}}}
    - {event_type: step.delta, index: 2, delta: {type: arguments_delta, arguments: '{"zone":"Eu'}}
    - {event_type: step.delta, index: 2, delta: {type: arguments_delta, arguments: 'rope/Oslo"}'}}
    - {event_type: step.stop, index: 2}
    - {event_type: interaction.completed, interaction: {id: v1_Y7uGHpLy2PekfOloRkG0Ntuy, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 93, total_cached_tokens: 0, total_output_tokens: 30, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 123}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Checking}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " both."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_016hB6wEjxrcnEayXN, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {toolUseId: toolu_01uZUAQNgd9wXfILPv, name: get_time}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "{\"zone\":\"Eu"}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "rope/Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 2}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 93, outputTokens: 30, totalTokens: 123}, metrics: {latencyMs: 412}}}
