tier: extended
why: Pings and empty deltas say nothing, and must not open a block, end the reply or fail it.
source: https://github.com/microsoft/autogen/issues/6465
about: [text, stop.state]
faults: [metadata-chunk-breaks-stream]
stream:
  chat:
    - {id: chatcmpl-VEEETehjFcFqlj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-VEEETehjFcFqlj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Oslo is}, finish_reason: null}]}
    - {id: chatcmpl-VEEETehjFcFqlj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: null}]}
    - {id: chatcmpl-VEEETehjFcFqlj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: ""}, finish_reason: null}]}
    - {id: chatcmpl-VEEETehjFcFqlj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " the capital."}, finish_reason: null}]}
    - {id: chatcmpl-VEEETehjFcFqlj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-VEEETehjFcFqlj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 18, completion_tokens: 7, total_tokens: 25}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_5441044de86315c16a963f81, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_5441044de86315c16a963f81, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_5e66e34282feb952c6cf30a8, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_5e66e34282feb952c6cf30a8, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_5e66e34282feb952c6cf30a8, output_index: 0, content_index: 0, delta: Oslo is, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_5e66e34282feb952c6cf30a8, output_index: 0, content_index: 0, delta: "", logprobs: [], sequence_number: 5}
    - {type: response.output_text.delta, item_id: msg_5e66e34282feb952c6cf30a8, output_index: 0, content_index: 0, delta: " the capital.", logprobs: [], sequence_number: 6}
    - {type: response.output_text.done, item_id: msg_5e66e34282feb952c6cf30a8, output_index: 0, content_index: 0, text: Oslo is the capital., logprobs: [], sequence_number: 7}
    - {type: response.content_part.done, item_id: msg_5e66e34282feb952c6cf30a8, output_index: 0, content_index: 0, part: {type: output_text, text: Oslo is the capital., annotations: [], logprobs: []}, sequence_number: 8}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_5e66e34282feb952c6cf30a8, type: message, status: completed, role: assistant, content: [{type: output_text, text: Oslo is the capital., annotations: [], logprobs: []}]}, sequence_number: 9}
    - {type: response.completed, response: {id: resp_5441044de86315c16a963f81, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_5e66e34282feb952c6cf30a8, type: message, status: completed, role: assistant, content: [{type: output_text, text: Oslo is the capital., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 18, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 7, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 25}}, sequence_number: 10}
  messages:
    - {type: message_start, message: {id: msg_01VEEETehjFcFqljBS, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 18, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: ping}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Oslo is}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: ""}}
    - {type: ping}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " the capital."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 18, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 7}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Oslo is}]}, index: 0}], usageMetadata: {promptTokenCount: 18, totalTokenCount: 18}, modelVersion: gemini-3.1-flash-lite, responseId: VEEETehjFcFqljBS}
    - {candidates: [{content: {role: model, parts: [{text: ""}]}, index: 0}], usageMetadata: {promptTokenCount: 18, totalTokenCount: 18}, modelVersion: gemini-3.1-flash-lite, responseId: VEEETehjFcFqljBS}
    - {candidates: [{content: {role: model, parts: [{text: " the capital."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 18, candidatesTokenCount: 7, totalTokenCount: 25}, modelVersion: gemini-3.1-flash-lite, responseId: VEEETehjFcFqljBS}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_VEEETehjFcFqljBSVGJ4vLrj, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_VEEETehjFcFqljBSVGJ4vLrj, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Oslo is}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: ""}}
    - {event_type: interaction.status_update, interaction_id: v1_VEEETehjFcFqljBSVGJ4vLrj, status: in_progress}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " the capital."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_VEEETehjFcFqljBSVGJ4vLrj, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 18, total_cached_tokens: 0, total_output_tokens: 7, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 25}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Oslo is}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: ""}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " the capital."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 18, outputTokens: 7, totalTokens: 25}, metrics: {latencyMs: 412}}}
