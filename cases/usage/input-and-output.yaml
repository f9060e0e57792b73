tier: core
why: Clients bill and budget by the counts, which some providers stream only at the very end.
source: https://github.com/open-webui/open-webui/pull/26790
about: [usage.input, usage.output]
faults: [stream-usage-zero]
enforces: [chat.usage-total, responses.usage-total, gemini.usage-total, interactions.usage-total]
response:
  chat:
    id: chatcmpl-JCk5nMzy4ILWN2
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: "Yes, it is.", refusal: null}
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 137, completion_tokens: 6, total_tokens: 143}
  responses:
    id: resp_2429399cccf2e082d6376506
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_9dc6bff1d71764f5102baacd
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: "Yes, it is.", annotations: [], logprobs: []}]
    error: null
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 137
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 6
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 143
  messages:
    id: msg_01JCk5nMzy4ILWN2UG
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: "Yes, it is."}]
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 137, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 6}
  gemini:
    candidates: [{content: {role: model, parts: [{text: "Yes, it is."}]}, finishReason: STOP, index: 0}]
    usageMetadata: {promptTokenCount: 137, candidatesTokenCount: 6, totalTokenCount: 143}
    modelVersion: gemini-3.1-flash-lite
    responseId: JCk5nMzy4ILWN2UG
  interactions:
    id: v1_JCk5nMzy4ILWN2UGuGuDkX0D
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 137
      total_cached_tokens: 0
      total_output_tokens: 6
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 143
    steps: [{type: model_output, content: [{type: text, text: "Yes, it is."}]}]
  converse:
    output: {message: {role: assistant, content: [{text: "Yes, it is."}]}}
    stopReason: end_turn
    usage: {inputTokens: 137, outputTokens: 6, totalTokens: 143}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-JCk5nMzy4ILWN2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-JCk5nMzy4ILWN2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "Yes"}, finish_reason: null}]}
    - {id: chatcmpl-JCk5nMzy4ILWN2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: ", it is."}, finish_reason: null}]}
    - {id: chatcmpl-JCk5nMzy4ILWN2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-JCk5nMzy4ILWN2, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 137, completion_tokens: 6, total_tokens: 143}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_2429399cccf2e082d6376506, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_2429399cccf2e082d6376506, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_9dc6bff1d71764f5102baacd, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_9dc6bff1d71764f5102baacd, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_9dc6bff1d71764f5102baacd, output_index: 0, content_index: 0, delta: "Yes", logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_9dc6bff1d71764f5102baacd, output_index: 0, content_index: 0, delta: ", it is.", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_9dc6bff1d71764f5102baacd, output_index: 0, content_index: 0, text: "Yes, it is.", logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_9dc6bff1d71764f5102baacd, output_index: 0, content_index: 0, part: {type: output_text, text: "Yes, it is.", annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_9dc6bff1d71764f5102baacd, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Yes, it is.", annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_2429399cccf2e082d6376506, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_9dc6bff1d71764f5102baacd, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Yes, it is.", annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 137, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 6, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 143}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01JCk5nMzy4ILWN2UG, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 137, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Yes"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: ", it is."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 137, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 6}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "Yes"}]}, index: 0}], usageMetadata: {promptTokenCount: 137, totalTokenCount: 137}, modelVersion: gemini-3.1-flash-lite, responseId: JCk5nMzy4ILWN2UG}
    - {candidates: [{content: {role: model, parts: [{text: ", it is."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 137, candidatesTokenCount: 6, totalTokenCount: 143}, modelVersion: gemini-3.1-flash-lite, responseId: JCk5nMzy4ILWN2UG}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_JCk5nMzy4ILWN2UGuGuDkX0D, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_JCk5nMzy4ILWN2UGuGuDkX0D, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "Yes"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: ", it is."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_JCk5nMzy4ILWN2UGuGuDkX0D, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 137, total_cached_tokens: 0, total_output_tokens: 6, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 143}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Yes"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: ", it is."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 137, outputTokens: 6, totalTokens: 143}, metrics: {latencyMs: 412}}}
