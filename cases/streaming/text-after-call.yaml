tier: extended
why: Text that resumes after a call needs a new block or item, since the earlier one is closed.
source: https://github.com/musistudio/claude-code-router/pull/1356
about: [text, tool.call, stop.state]
faults: [block-lifecycle-broken, item-lifecycle-broken]
stream:
  chat:
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "First Oslo. "}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_86jdjP6bpG9aR9wN, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Then Lima.}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_p6yJqcb2gDAWi8zT, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '"Lima"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-cENwpVIPYs4y5q, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 86, completion_tokens: 31, total_tokens: 117}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_704370a5520f62ce32e6aabc, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_704370a5520f62ce32e6aabc, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_73405e12c828074a9bfcb293, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_73405e12c828074a9bfcb293, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_73405e12c828074a9bfcb293, output_index: 0, content_index: 0, delta: "First Oslo. ", logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_73405e12c828074a9bfcb293, output_index: 0, content_index: 0, text: "First Oslo. ", logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_73405e12c828074a9bfcb293, output_index: 0, content_index: 0, part: {type: output_text, text: "First Oslo. ", annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_73405e12c828074a9bfcb293, type: message, status: completed, role: assistant, content: [{type: output_text, text: "First Oslo. ", annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_f3a8ff7633fa6e91bd691f70, type: function_call, status: in_progress, call_id: call_86jdjP6bpG9aR9wN, name: get_weather, arguments: ""}, sequence_number: 8}
    - {type: response.function_call_arguments.delta, item_id: fc_f3a8ff7633fa6e91bd691f70, output_index: 1, delta: '{"city":', sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_f3a8ff7633fa6e91bd691f70, output_index: 1, delta: '"Oslo"}', sequence_number: 10}
    - {type: response.function_call_arguments.done, item_id: fc_f3a8ff7633fa6e91bd691f70, output_index: 1, arguments: '{"city":"Oslo"}', sequence_number: 11}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_f3a8ff7633fa6e91bd691f70, type: function_call, status: completed, call_id: call_86jdjP6bpG9aR9wN, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 12}
    - {type: response.output_item.added, output_index: 2, item: {id: msg_b6a2331d3a276ac068c024e3, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 13}
    - {type: response.content_part.added, item_id: msg_b6a2331d3a276ac068c024e3, output_index: 2, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 14}
    - {type: response.output_text.delta, item_id: msg_b6a2331d3a276ac068c024e3, output_index: 2, content_index: 0, delta: Then Lima., logprobs: [], sequence_number: 15}
    - {type: response.output_text.done, item_id: msg_b6a2331d3a276ac068c024e3, output_index: 2, content_index: 0, text: Then Lima., logprobs: [], sequence_number: 16}
    - {type: response.content_part.done, item_id: msg_b6a2331d3a276ac068c024e3, output_index: 2, content_index: 0, part: {type: output_text, text: Then Lima., annotations: [], logprobs: []}, sequence_number: 17}
    - {type: response.output_item.done, output_index: 2, item: {id: msg_b6a2331d3a276ac068c024e3, type: message, status: completed, role: assistant, content: [{type: output_text, text: Then Lima., annotations: [], logprobs: []}]}, sequence_number: 18}
    - {type: response.output_item.added, output_index: 3, item: {id: fc_a7ac89a9c6f6fa00c05a2f33, type: function_call, status: in_progress, call_id: call_p6yJqcb2gDAWi8zT, name: get_weather, arguments: ""}, sequence_number: 19}
    - {type: response.function_call_arguments.delta, item_id: fc_a7ac89a9c6f6fa00c05a2f33, output_index: 3, delta: '{"city":', sequence_number: 20}
    - {type: response.function_call_arguments.delta, item_id: fc_a7ac89a9c6f6fa00c05a2f33, output_index: 3, delta: '"Lima"}', sequence_number: 21}
    - {type: response.function_call_arguments.done, item_id: fc_a7ac89a9c6f6fa00c05a2f33, output_index: 3, arguments: '{"city":"Lima"}', sequence_number: 22}
    - {type: response.output_item.done, output_index: 3, item: {id: fc_a7ac89a9c6f6fa00c05a2f33, type: function_call, status: completed, call_id: call_p6yJqcb2gDAWi8zT, name: get_weather, arguments: '{"city":"Lima"}'}, sequence_number: 23}
    - {type: response.completed, response: {id: resp_704370a5520f62ce32e6aabc, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_73405e12c828074a9bfcb293, type: message, status: completed, role: assistant, content: [{type: output_text, text: "First Oslo. ", annotations: [], logprobs: []}]}, {id: fc_f3a8ff7633fa6e91bd691f70, type: function_call, status: completed, call_id: call_86jdjP6bpG9aR9wN, name: get_weather, arguments: '{"city":"Oslo"}'}, {id: msg_b6a2331d3a276ac068c024e3, type: message, status: completed, role: assistant, content: [{type: output_text, text: Then Lima., annotations: [], logprobs: []}]}, {id: fc_a7ac89a9c6f6fa00c05a2f33, type: function_call, status: completed, call_id: call_p6yJqcb2gDAWi8zT, name: get_weather, arguments: '{"city":"Lima"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 86, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 31, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 117}}, sequence_number: 24}
  messages:
    - {type: message_start, message: {id: msg_01cENwpVIPYs4y5qq8, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 86, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "First Oslo. "}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_0186jdjP6bpG9aR9wN, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 2, delta: {type: text_delta, text: Then Lima.}}
    - {type: content_block_stop, index: 2}
    - {type: content_block_start, index: 3, content_block: {type: tool_use, id: toolu_01p6yJqcb2gDAWi8zT, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 3, delta: {type: input_json_delta, partial_json: '"Lima"}'}}
    - {type: content_block_stop, index: 3}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 86, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 31}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "First Oslo. "}]}, index: 0}], usageMetadata: {promptTokenCount: 86, totalTokenCount: 86}, modelVersion: gemini-3.1-flash-lite, responseId: cENwpVIPYs4y5qq8}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, index: 0}], usageMetadata: {promptTokenCount: 86, totalTokenCount: 86}, modelVersion: gemini-3.1-flash-lite, responseId: cENwpVIPYs4y5qq8}
    - {candidates: [{content: {role: model, parts: [{text: Then Lima.}]}, index: 0}], usageMetadata: {promptTokenCount: 86, totalTokenCount: 86}, modelVersion: gemini-3.1-flash-lite, responseId: cENwpVIPYs4y5qq8}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Lima}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 86, candidatesTokenCount: 31, totalTokenCount: 117}, modelVersion: gemini-3.1-flash-lite, responseId: cENwpVIPYs4y5qq8}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_cENwpVIPYs4y5qq83493ZOlf, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_cENwpVIPYs4y5qq83493ZOlf, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "First Oslo. "}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: "86jdjp6b", name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: step.start, index: 2, step: {type: model_output}}
    - {event_type: step.delta, index: 2, delta: {type: text, text: Then Lima.}}
    - {event_type: step.stop, index: 2}
    - {event_type: step.start, index: 3, step: {type: function_call, id: p6yjqcb2, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 3, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 3, delta: {type: arguments_delta, arguments: '"Lima"}'}}
    - {event_type: step.stop, index: 3}
    - {event_type: interaction.completed, interaction: {id: v1_cENwpVIPYs4y5qq83493ZOlf, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 86, total_cached_tokens: 0, total_output_tokens: 31, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 117}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "First Oslo. "}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_0186jdjP6bpG9aR9wN, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {text: Then Lima.}}}
    - {contentBlockStop: {contentBlockIndex: 2}}
    - {contentBlockStart: {contentBlockIndex: 3, start: {toolUse: {toolUseId: toolu_01p6yJqcb2gDAWi8zT, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 3, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 3, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 3, delta: {toolUse: {input: "\"Lima\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 3}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 86, outputTokens: 31, totalTokens: 117}, metrics: {latencyMs: 412}}}
