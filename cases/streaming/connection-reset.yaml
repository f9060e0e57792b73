tier: extended
why: A connection that is reset in mid-reply is a failure, which the client must be able to tell from an end.
source: https://github.com/dativo-io/talon/pull/254
about: [text, stop.state]
faults: [cut-stream-as-success]
deliveries: [reset]
departs:
  - chat.stream.unterminated
  - responses.stream.unterminated
  - messages.stream.unterminated
  - gemini.stream.unterminated
  - interactions.stream.unterminated
  - converse.stream.unterminated
stream:
  chat:
    - {id: chatcmpl-KSUws5MsdcTCQ3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-KSUws5MsdcTCQ3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "To reset the router,"}, finish_reason: null}]}
    - {id: chatcmpl-KSUws5MsdcTCQ3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " first unplug"}, finish_reason: null}]}
  responses:
    - {type: response.created, response: {id: resp_292530b3932c75c4c2fd0dc7, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_292530b3932c75c4c2fd0dc7, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_25bee27e6e6fc8d2ac250d42, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_25bee27e6e6fc8d2ac250d42, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_25bee27e6e6fc8d2ac250d42, output_index: 0, content_index: 0, delta: "To reset the router,", logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_25bee27e6e6fc8d2ac250d42, output_index: 0, content_index: 0, delta: " first unplug", logprobs: [], sequence_number: 5}
  messages:
    - {type: message_start, message: {id: msg_01KSUws5MsdcTCQ3HV, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 15, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "To reset the router,"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " first unplug"}}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "To reset the router,"}]}, index: 0}], usageMetadata: {promptTokenCount: 15, totalTokenCount: 15}, modelVersion: gemini-3.1-flash-lite, responseId: KSUws5MsdcTCQ3HV}
    - {candidates: [{content: {role: model, parts: [{text: " first unplug"}]}, index: 0}], usageMetadata: {promptTokenCount: 15, totalTokenCount: 15}, modelVersion: gemini-3.1-flash-lite, responseId: KSUws5MsdcTCQ3HV}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_KSUws5MsdcTCQ3HVhXYMw18K, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_KSUws5MsdcTCQ3HVhXYMw18K, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "To reset the router,"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " first unplug"}}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "To reset the router,"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " first unplug"}}}
