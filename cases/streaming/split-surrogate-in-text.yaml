tier: extended
why: A character whose two halves come in two deltas is one character, not two broken ones.
source: JavaScript's strings, which a server may slice between the halves of a character.
about: [text]
stream:
  chat:
    - {id: chatcmpl-cs8vdHtWjznHrM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ''}, finish_reason: null}]}
    - {id: chatcmpl-cs8vdHtWjznHrM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Done <<LONE_SURROGATE>>}, finish_reason: null}]}
    - {id: chatcmpl-cs8vdHtWjznHrM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: <<LOW_SURROGATE>> at last.}, finish_reason: null}]}
    - {id: chatcmpl-cs8vdHtWjznHrM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-cs8vdHtWjznHrM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - '[DONE]'
  responses:
    - {type: response.created, response: {id: resp_72cf2f747b568f39c7acc6af, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_72cf2f747b568f39c7acc6af, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_d40f2bbbcb33b26eb6e04945, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_d40f2bbbcb33b26eb6e04945, output_index: 0, content_index: 0, part: {type: output_text, text: '', annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_d40f2bbbcb33b26eb6e04945, output_index: 0, content_index: 0, delta: Done <<LONE_SURROGATE>>, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_d40f2bbbcb33b26eb6e04945, output_index: 0, content_index: 0, delta: <<LOW_SURROGATE>> at last., logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_d40f2bbbcb33b26eb6e04945, output_index: 0, content_index: 0, text: Done 😀 at last., logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_d40f2bbbcb33b26eb6e04945, output_index: 0, content_index: 0, part: {type: output_text, text: Done 😀 at last., annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_d40f2bbbcb33b26eb6e04945, type: message, status: completed, role: assistant, content: [{type: output_text, text: Done 😀 at last., annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_72cf2f747b568f39c7acc6af, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_d40f2bbbcb33b26eb6e04945, type: message, status: completed, role: assistant, content: [{type: output_text, text: Done 😀 at last., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 28, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 9, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 37}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01cs8vdHtWjznHrMav, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 28, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ''}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Done <<LONE_SURROGATE>>}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: <<LOW_SURROGATE>> at last.}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 28, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 9}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Done <<LONE_SURROGATE>>}]}, index: 0}], usageMetadata: {promptTokenCount: 28, totalTokenCount: 28}, modelVersion: gemini-3.1-flash-lite, responseId: cs8vdHtWjznHrMav}
    - {candidates: [{content: {role: model, parts: [{text: <<LOW_SURROGATE>> at last.}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}, modelVersion: gemini-3.1-flash-lite, responseId: cs8vdHtWjznHrMav}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_cs8vdHtWjznHrMavhO1deLgm, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_cs8vdHtWjznHrMavhO1deLgm, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Done <<LONE_SURROGATE>>}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: <<LOW_SURROGATE>> at last.}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_cs8vdHtWjznHrMavhO1deLgm, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: '2026-09-21T14:13:20Z', updated: '2026-09-21T14:13:20Z', usage: {total_input_tokens: 28, total_cached_tokens: 0, total_output_tokens: 9, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 37}}}
    - '[DONE]'
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Done <<LONE_SURROGATE>>"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "<<LOW_SURROGATE>> at last."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}, metrics: {latencyMs: 412}}}
