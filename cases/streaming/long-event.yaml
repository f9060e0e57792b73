tier: extended
why: One event can be far longer than a line reader's default buffer of 64 KiB.
source: https://github.com/ferro-labs/ai-gateway/issues/129
about: [text]
faults: [long-event-line]
fill: {LONG: {text: "All work and no play. ", times: 12000}}
stream:
  chat:
    - {id: chatcmpl-T1zvL2xmpYfezU, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-T1zvL2xmpYfezU, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "Here it is: "}, finish_reason: null}]}
    - {id: chatcmpl-T1zvL2xmpYfezU, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "<<LONG>>"}, finish_reason: null}]}
    - {id: chatcmpl-T1zvL2xmpYfezU, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Done.}, finish_reason: null}]}
    - {id: chatcmpl-T1zvL2xmpYfezU, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-T1zvL2xmpYfezU, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 20, completion_tokens: 72006, total_tokens: 72026}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_4f5cef2f6c66a587decd4f1c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_4f5cef2f6c66a587decd4f1c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_e81fde66856810c43fac90eb, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_e81fde66856810c43fac90eb, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_e81fde66856810c43fac90eb, output_index: 0, content_index: 0, delta: "Here it is: ", logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_e81fde66856810c43fac90eb, output_index: 0, content_index: 0, delta: "<<LONG>>", logprobs: [], sequence_number: 5}
    - {type: response.output_text.delta, item_id: msg_e81fde66856810c43fac90eb, output_index: 0, content_index: 0, delta: Done., logprobs: [], sequence_number: 6}
    - {type: response.output_text.done, item_id: msg_e81fde66856810c43fac90eb, output_index: 0, content_index: 0, text: "Here it is: <<LONG>>Done.", logprobs: [], sequence_number: 7}
    - {type: response.content_part.done, item_id: msg_e81fde66856810c43fac90eb, output_index: 0, content_index: 0, part: {type: output_text, text: "Here it is: <<LONG>>Done.", annotations: [], logprobs: []}, sequence_number: 8}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_e81fde66856810c43fac90eb, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Here it is: <<LONG>>Done.", annotations: [], logprobs: []}]}, sequence_number: 9}
    - {type: response.completed, response: {id: resp_4f5cef2f6c66a587decd4f1c, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_e81fde66856810c43fac90eb, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Here it is: <<LONG>>Done.", annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 20, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 72006, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 72026}}, sequence_number: 10}
  messages:
    - {type: message_start, message: {id: msg_01T1zvL2xmpYfezU8c, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 20, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Here it is: "}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "<<LONG>>"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Done.}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 20, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 72006}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "Here it is: "}]}, index: 0}], usageMetadata: {promptTokenCount: 20, totalTokenCount: 20}, modelVersion: gemini-3.1-flash-lite, responseId: T1zvL2xmpYfezU8c}
    - {candidates: [{content: {role: model, parts: [{text: "<<LONG>>"}]}, index: 0}], usageMetadata: {promptTokenCount: 20, totalTokenCount: 20}, modelVersion: gemini-3.1-flash-lite, responseId: T1zvL2xmpYfezU8c}
    - {candidates: [{content: {role: model, parts: [{text: Done.}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 20, candidatesTokenCount: 72006, totalTokenCount: 72026}, modelVersion: gemini-3.1-flash-lite, responseId: T1zvL2xmpYfezU8c}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_T1zvL2xmpYfezU8clzsJypxl, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_T1zvL2xmpYfezU8clzsJypxl, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "Here it is: "}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "<<LONG>>"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Done.}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_T1zvL2xmpYfezU8clzsJypxl, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 20, total_cached_tokens: 0, total_output_tokens: 72006, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 72026}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Here it is: "}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "<<LONG>>"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Done.}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 20, outputTokens: 72006, totalTokens: 72026}, metrics: {latencyMs: 412}}}
