tier: extended
why: Text that looks like SSE, or holds a Unicode line separator, is content and does not end an event or the stream.
source: https://github.com/justlovemaki/AIClient2API/pull/695
about: [text, stop.state]
faults: [sse-framing]
stream:
  chat:
    - {id: chatcmpl-5OD0FdJE5BpAuZ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-5OD0FdJE5BpAuZ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "It ends with:\n\n"}, finish_reason: null}]}
    - {id: chatcmpl-5OD0FdJE5BpAuZ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "data: [DONE]\n\n"}, finish_reason: null}]}
    - {id: chatcmpl-5OD0FdJE5BpAuZ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "[DONE]"}, finish_reason: null}]}
    - {id: chatcmpl-5OD0FdJE5BpAuZ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " or\u2028event: error\u0085as text."}, finish_reason: null}]}
    - {id: chatcmpl-5OD0FdJE5BpAuZ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-5OD0FdJE5BpAuZ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 22, completion_tokens: 17, total_tokens: 39}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_e4e0f415d244e41a40b991c1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_e4e0f415d244e41a40b991c1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_6820a8d71363cdbd927049a0, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_6820a8d71363cdbd927049a0, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_6820a8d71363cdbd927049a0, output_index: 0, content_index: 0, delta: "It ends with:\n\n", logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_6820a8d71363cdbd927049a0, output_index: 0, content_index: 0, delta: "data: [DONE]\n\n", logprobs: [], sequence_number: 5}
    - {type: response.output_text.delta, item_id: msg_6820a8d71363cdbd927049a0, output_index: 0, content_index: 0, delta: "[DONE]", logprobs: [], sequence_number: 6}
    - {type: response.output_text.delta, item_id: msg_6820a8d71363cdbd927049a0, output_index: 0, content_index: 0, delta: " or\u2028event: error\u0085as text.", logprobs: [], sequence_number: 7}
    - {type: response.output_text.done, item_id: msg_6820a8d71363cdbd927049a0, output_index: 0, content_index: 0, text: "It ends with:\n\ndata: [DONE]\n\n[DONE] or\u2028event: error\u0085as text.", logprobs: [], sequence_number: 8}
    - {type: response.content_part.done, item_id: msg_6820a8d71363cdbd927049a0, output_index: 0, content_index: 0, part: {type: output_text, text: "It ends with:\n\ndata: [DONE]\n\n[DONE] or\u2028event: error\u0085as text.", annotations: [], logprobs: []}, sequence_number: 9}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_6820a8d71363cdbd927049a0, type: message, status: completed, role: assistant, content: [{type: output_text, text: "It ends with:\n\ndata: [DONE]\n\n[DONE] or\u2028event: error\u0085as text.", annotations: [], logprobs: []}]}, sequence_number: 10}
    - {type: response.completed, response: {id: resp_e4e0f415d244e41a40b991c1, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_6820a8d71363cdbd927049a0, type: message, status: completed, role: assistant, content: [{type: output_text, text: "It ends with:\n\ndata: [DONE]\n\n[DONE] or\u2028event: error\u0085as text.", annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 22, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 17, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 39}}, sequence_number: 11}
  messages:
    - {type: message_start, message: {id: msg_015OD0FdJE5BpAuZHB, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 22, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "It ends with:\n\n"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "data: [DONE]\n\n"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "[DONE]"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " or\u2028event: error\u0085as text."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 22, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 17}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "It ends with:\n\n"}]}, index: 0}], usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}, modelVersion: gemini-3.1-flash-lite, responseId: "5OD0FdJE5BpAuZHB"}
    - {candidates: [{content: {role: model, parts: [{text: "data: [DONE]\n\n"}]}, index: 0}], usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}, modelVersion: gemini-3.1-flash-lite, responseId: "5OD0FdJE5BpAuZHB"}
    - {candidates: [{content: {role: model, parts: [{text: "[DONE]"}]}, index: 0}], usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}, modelVersion: gemini-3.1-flash-lite, responseId: "5OD0FdJE5BpAuZHB"}
    - {candidates: [{content: {role: model, parts: [{text: " or\u2028event: error\u0085as text."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 22, candidatesTokenCount: 17, totalTokenCount: 39}, modelVersion: gemini-3.1-flash-lite, responseId: "5OD0FdJE5BpAuZHB"}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_5OD0FdJE5BpAuZHBoK325ToL, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_5OD0FdJE5BpAuZHBoK325ToL, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "It ends with:\n\n"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "data: [DONE]\n\n"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "[DONE]"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " or\u2028event: error\u0085as text."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_5OD0FdJE5BpAuZHBoK325ToL, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 22, total_cached_tokens: 0, total_output_tokens: 17, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 39}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "It ends with:\n\n"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "data: [DONE]\n\n"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "[DONE]"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " or\Levent: error\Nas text."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 22, outputTokens: 17, totalTokens: 39}, metrics: {latencyMs: 412}}}
