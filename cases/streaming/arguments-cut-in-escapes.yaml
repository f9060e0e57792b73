tier: extended
why: A fragment of arguments can end inside an escape, so fragments must be joined before they are parsed.
source: https://github.com/BerriAI/litellm/issues/4537
about: [tool.call]
faults: [arguments-duplicated]
stream:
  chat:
    - {id: chatcmpl-s7EOUVjFN3OOMW, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_JZFTGpNgnCsmh8of, type: function, function: {name: save_note, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-s7EOUVjFN3OOMW, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"text":"a \'}}]}, finish_reason: null}]}
    - {id: chatcmpl-s7EOUVjFN3OOMW, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"b\"\'}}]}, finish_reason: null}]}
    - {id: chatcmpl-s7EOUVjFN3OOMW, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "n\\u00"}}]}, finish_reason: null}]}
    - {id: chatcmpl-s7EOUVjFN3OOMW, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "e9\\ud83d"}}]}, finish_reason: null}]}
    - {id: chatcmpl-s7EOUVjFN3OOMW, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '\ude00"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-s7EOUVjFN3OOMW, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-s7EOUVjFN3OOMW, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 93, completion_tokens: 19, total_tokens: 112}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_b3b10e5158c537738e3164d3, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_b3b10e5158c537738e3164d3, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_2591531a93609c2b2687ca1f, type: function_call, status: in_progress, call_id: call_JZFTGpNgnCsmh8of, name: save_note, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_2591531a93609c2b2687ca1f, output_index: 0, delta: '{"text":"a \', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_2591531a93609c2b2687ca1f, output_index: 0, delta: '"b\"\', sequence_number: 4}
    - {type: response.function_call_arguments.delta, item_id: fc_2591531a93609c2b2687ca1f, output_index: 0, delta: "n\\u00", sequence_number: 5}
    - {type: response.function_call_arguments.delta, item_id: fc_2591531a93609c2b2687ca1f, output_index: 0, delta: "e9\\ud83d", sequence_number: 6}
    - {type: response.function_call_arguments.delta, item_id: fc_2591531a93609c2b2687ca1f, output_index: 0, delta: '\ude00"}', sequence_number: 7}
    - {type: response.function_call_arguments.done, item_id: fc_2591531a93609c2b2687ca1f, output_index: 0, arguments: '{"text":"a \"b\"\n\u00e9\ud83d\ude00"}', sequence_number: 8}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_2591531a93609c2b2687ca1f, type: function_call, status: completed, call_id: call_JZFTGpNgnCsmh8of, name: save_note, arguments: '{"text":"a \"b\"\n\u00e9\ud83d\ude00"}'}, sequence_number: 9}
    - {type: response.completed, response: {id: resp_b3b10e5158c537738e3164d3, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_2591531a93609c2b2687ca1f, type: function_call, status: completed, call_id: call_JZFTGpNgnCsmh8of, name: save_note, arguments: '{"text":"a \"b\"\n\u00e9\ud83d\ude00"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 93, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 19, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 112}}, sequence_number: 10}
  messages:
    - {type: message_start, message: {id: msg_01s7EOUVjFN3OOMWTT, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 93, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01JZFTGpNgnCsmh8of, name: save_note, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"text":"a \'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '"b\"\'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: "n\\u00"}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: "e9\\ud83d"}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '\ude00"}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 93, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 19}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: save_note, args: {text: "a \"b\"\né😀"}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 93, candidatesTokenCount: 19, totalTokenCount: 112}, modelVersion: gemini-3.1-flash-lite, responseId: s7EOUVjFN3OOMWTT}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_s7EOUVjFN3OOMWTTTUcRtSiR, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_s7EOUVjFN3OOMWTTTUcRtSiR, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: jzftgpng, name: save_note, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"text":"a \'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '"b\"\'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: "n\\u00"}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: "e9\\ud83d"}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '\ude00"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_s7EOUVjFN3OOMWTTTUcRtSiR, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 93, total_cached_tokens: 0, total_output_tokens: 19, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 112}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01JZFTGpNgnCsmh8of, name: save_note}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"text\":\"a \\"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "\"b\\\"\\"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "n\\u00"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "e9\\ud83d"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "\\ude00\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 93, outputTokens: 19, totalTokens: 112}, metrics: {latencyMs: 412}}}
