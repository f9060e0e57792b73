tier: core
why: A network read can end inside a character, a line end or a JSON token.
source: https://github.com/farion1231/cc-switch/pull/1923
about: [text, tool.call]
faults: [utf8-split]
deliveries: [bytes]
stream:
  chat:
    - {id: chatcmpl-XZNpOhuECESMGf, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-XZNpOhuECESMGf, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "Været i 東京"}, finish_reason: null}]}
    - {id: chatcmpl-XZNpOhuECESMGf, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " 🌧"}, finish_reason: null}]}
    - {id: chatcmpl-XZNpOhuECESMGf, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_rE9z90wty4lkwZXJ, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-XZNpOhuECESMGf, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city'}}]}, finish_reason: null}]}
    - {id: chatcmpl-XZNpOhuECESMGf, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '":"東京"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-XZNpOhuECESMGf, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-XZNpOhuECESMGf, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 87, completion_tokens: 16, total_tokens: 103}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_5d93693a1bbe1021123067ca, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_5d93693a1bbe1021123067ca, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_ae70ecbd5c066888cb5b1d95, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_ae70ecbd5c066888cb5b1d95, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_ae70ecbd5c066888cb5b1d95, output_index: 0, content_index: 0, delta: "Været i 東京", logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_ae70ecbd5c066888cb5b1d95, output_index: 0, content_index: 0, delta: " 🌧", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_ae70ecbd5c066888cb5b1d95, output_index: 0, content_index: 0, text: "Været i 東京 🌧", logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_ae70ecbd5c066888cb5b1d95, output_index: 0, content_index: 0, part: {type: output_text, text: "Været i 東京 🌧", annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_ae70ecbd5c066888cb5b1d95, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Været i 東京 🌧", annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_ac4f73f74c2dcb8964c195c9, type: function_call, status: in_progress, call_id: call_rE9z90wty4lkwZXJ, name: get_weather, arguments: ""}, sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_ac4f73f74c2dcb8964c195c9, output_index: 1, delta: '{"city', sequence_number: 10}
    - {type: response.function_call_arguments.delta, item_id: fc_ac4f73f74c2dcb8964c195c9, output_index: 1, delta: '":"東京"}', sequence_number: 11}
    - {type: response.function_call_arguments.done, item_id: fc_ac4f73f74c2dcb8964c195c9, output_index: 1, arguments: '{"city":"東京"}', sequence_number: 12}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_ac4f73f74c2dcb8964c195c9, type: function_call, status: completed, call_id: call_rE9z90wty4lkwZXJ, name: get_weather, arguments: '{"city":"東京"}'}, sequence_number: 13}
    - {type: response.completed, response: {id: resp_5d93693a1bbe1021123067ca, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_ae70ecbd5c066888cb5b1d95, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Været i 東京 🌧", annotations: [], logprobs: []}]}, {id: fc_ac4f73f74c2dcb8964c195c9, type: function_call, status: completed, call_id: call_rE9z90wty4lkwZXJ, name: get_weather, arguments: '{"city":"東京"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 87, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 16, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 103}}, sequence_number: 14}
  messages:
    - {type: message_start, message: {id: msg_01XZNpOhuECESMGfKl, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 87, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Været i 東京"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " 🌧"}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01rE9z90wty4lkwZXJ, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '":"東京"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 87, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 16}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "Været i 東京"}]}, index: 0}], usageMetadata: {promptTokenCount: 87, totalTokenCount: 87}, modelVersion: gemini-3.1-flash-lite, responseId: XZNpOhuECESMGfKl}
    - {candidates: [{content: {role: model, parts: [{text: " 🌧"}]}, index: 0}], usageMetadata: {promptTokenCount: 87, totalTokenCount: 87}, modelVersion: gemini-3.1-flash-lite, responseId: XZNpOhuECESMGfKl}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: "東京"}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 87, candidatesTokenCount: 16, totalTokenCount: 103}, modelVersion: gemini-3.1-flash-lite, responseId: XZNpOhuECESMGfKl}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_XZNpOhuECESMGfKlKwmchkgb, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_XZNpOhuECESMGfKlKwmchkgb, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "Været i 東京"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " 🌧"}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: re9z90wt, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '":"東京"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_XZNpOhuECESMGfKlKwmchkgb, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 87, total_cached_tokens: 0, total_output_tokens: 16, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 103}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Været i 東京"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " \U0001F327"}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01rE9z90wty4lkwZXJ, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\":\"東京\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 87, outputTokens: 16, totalTokens: 103}, metrics: {latencyMs: 412}}}
