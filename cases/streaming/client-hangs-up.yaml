tier: extended
why: When the client leaves, the provider must be released, or it goes on generating and billing.
source: https://github.com/maximhq/bifrost/issues/3164
about: [text]
faults: [disconnect-not-propagated]
deliveries: [disconnect]
stream:
  chat:
    - {id: chatcmpl-eQdVHCxxSigDO2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-eQdVHCxxSigDO2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Once upon a time}, finish_reason: null}]}
    - {id: chatcmpl-eQdVHCxxSigDO2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " there was"}, finish_reason: null}]}
    - {id: chatcmpl-eQdVHCxxSigDO2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " a lighthouse."}, finish_reason: null}]}
    - {id: chatcmpl-eQdVHCxxSigDO2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-eQdVHCxxSigDO2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 15, completion_tokens: 12, total_tokens: 27}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_7907551c2c714a28033b6ea6, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_7907551c2c714a28033b6ea6, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_4488b40a615cc35212872141, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_4488b40a615cc35212872141, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_4488b40a615cc35212872141, output_index: 0, content_index: 0, delta: Once upon a time, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_4488b40a615cc35212872141, output_index: 0, content_index: 0, delta: " there was", logprobs: [], sequence_number: 5}
    - {type: response.output_text.delta, item_id: msg_4488b40a615cc35212872141, output_index: 0, content_index: 0, delta: " a lighthouse.", logprobs: [], sequence_number: 6}
    - {type: response.output_text.done, item_id: msg_4488b40a615cc35212872141, output_index: 0, content_index: 0, text: Once upon a time there was a lighthouse., logprobs: [], sequence_number: 7}
    - {type: response.content_part.done, item_id: msg_4488b40a615cc35212872141, output_index: 0, content_index: 0, part: {type: output_text, text: Once upon a time there was a lighthouse., annotations: [], logprobs: []}, sequence_number: 8}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_4488b40a615cc35212872141, type: message, status: completed, role: assistant, content: [{type: output_text, text: Once upon a time there was a lighthouse., annotations: [], logprobs: []}]}, sequence_number: 9}
    - {type: response.completed, response: {id: resp_7907551c2c714a28033b6ea6, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_4488b40a615cc35212872141, type: message, status: completed, role: assistant, content: [{type: output_text, text: Once upon a time there was a lighthouse., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 15, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 12, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 27}}, sequence_number: 10}
  messages:
    - {type: message_start, message: {id: msg_01eQdVHCxxSigDO26m, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 15, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Once upon a time}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " there was"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " a lighthouse."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 15, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 12}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Once upon a time}]}, index: 0}], usageMetadata: {promptTokenCount: 15, totalTokenCount: 15}, modelVersion: gemini-3.1-flash-lite, responseId: eQdVHCxxSigDO26m}
    - {candidates: [{content: {role: model, parts: [{text: " there was"}]}, index: 0}], usageMetadata: {promptTokenCount: 15, totalTokenCount: 15}, modelVersion: gemini-3.1-flash-lite, responseId: eQdVHCxxSigDO26m}
    - {candidates: [{content: {role: model, parts: [{text: " a lighthouse."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 15, candidatesTokenCount: 12, totalTokenCount: 27}, modelVersion: gemini-3.1-flash-lite, responseId: eQdVHCxxSigDO26m}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_eQdVHCxxSigDO26mKFrNtrfi, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_eQdVHCxxSigDO26mKFrNtrfi, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Once upon a time}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " there was"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " a lighthouse."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_eQdVHCxxSigDO26mKFrNtrfi, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 15, total_cached_tokens: 0, total_output_tokens: 12, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 27}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Once upon a time}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " there was"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " a lighthouse."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 15, outputTokens: 12, totalTokens: 27}, metrics: {latencyMs: 412}}}
