tier: core
why: Text in any script arrives unchanged, with its combining marks and joined emoji.
source: RFC 8259, section 8.
about: [text]
faults: [metadata-chunk-breaks-stream]
variations: every
response:
  chat:
    id: chatcmpl-tAi67NlMc4OA8W
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬.", refusal: null}
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 14, completion_tokens: 10, total_tokens: 24}
  responses:
    id: resp_b408baecd94c738380f16f9f
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_bb529f6bf693522b2c78cad0
        type: message
        status: completed
        role: assistant
        content:
          - type: output_text
            text: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬."
            annotations: []
            logprobs: []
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
      input_tokens: 14
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 10
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 24
  messages:
    id: msg_01tAi67NlMc4OA8WfP
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬."}]
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 14, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 10}
  gemini:
    candidates:
      - content: {role: model, parts: [{text: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬."}]}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 14, candidatesTokenCount: 10, totalTokenCount: 24}
    modelVersion: gemini-3.1-flash-lite
    responseId: tAi67NlMc4OA8WfP
  interactions:
    id: v1_tAi67NlMc4OA8WfPd7LFqWQS
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 14
      total_cached_tokens: 0
      total_output_tokens: 10
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 24
    steps:
      - {type: model_output, content: [{type: text, text: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬."}]}
  converse:
    output: {message: {role: assistant, content: [{text: "Blåbær, 東京, مرحبا, café and \U0001F469‍\U0001F52C."}]}}
    stopReason: end_turn
    usage: {inputTokens: 14, outputTokens: 10, totalTokens: 24}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-tAi67NlMc4OA8W, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-tAi67NlMc4OA8W, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "Blåbær, 東京, "}, finish_reason: null}]}
    - {id: chatcmpl-tAi67NlMc4OA8W, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "مرحبا, cafe\u0301"}, finish_reason: null}]}
    - {id: chatcmpl-tAi67NlMc4OA8W, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " and 👩\u200d🔬."}, finish_reason: null}]}
    - {id: chatcmpl-tAi67NlMc4OA8W, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-tAi67NlMc4OA8W, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 14, completion_tokens: 10, total_tokens: 24}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_b408baecd94c738380f16f9f, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_b408baecd94c738380f16f9f, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_bb529f6bf693522b2c78cad0, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_bb529f6bf693522b2c78cad0, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_bb529f6bf693522b2c78cad0, output_index: 0, content_index: 0, delta: "Blåbær, 東京, ", logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_bb529f6bf693522b2c78cad0, output_index: 0, content_index: 0, delta: "مرحبا, cafe\u0301", logprobs: [], sequence_number: 5}
    - {type: response.output_text.delta, item_id: msg_bb529f6bf693522b2c78cad0, output_index: 0, content_index: 0, delta: " and 👩\u200d🔬.", logprobs: [], sequence_number: 6}
    - {type: response.output_text.done, item_id: msg_bb529f6bf693522b2c78cad0, output_index: 0, content_index: 0, text: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬.", logprobs: [], sequence_number: 7}
    - {type: response.content_part.done, item_id: msg_bb529f6bf693522b2c78cad0, output_index: 0, content_index: 0, part: {type: output_text, text: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬.", annotations: [], logprobs: []}, sequence_number: 8}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_bb529f6bf693522b2c78cad0, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬.", annotations: [], logprobs: []}]}, sequence_number: 9}
    - {type: response.completed, response: {id: resp_b408baecd94c738380f16f9f, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_bb529f6bf693522b2c78cad0, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Blåbær, 東京, مرحبا, cafe\u0301 and 👩\u200d🔬.", annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 14, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 10, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 24}}, sequence_number: 10}
  messages:
    - {type: message_start, message: {id: msg_01tAi67NlMc4OA8WfP, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 14, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Blåbær, 東京, "}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "مرحبا, cafe\u0301"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " and 👩\u200d🔬."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 14, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 10}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "Blåbær, 東京, "}]}, index: 0}], usageMetadata: {promptTokenCount: 14, totalTokenCount: 14}, modelVersion: gemini-3.1-flash-lite, responseId: tAi67NlMc4OA8WfP}
    - {candidates: [{content: {role: model, parts: [{text: "مرحبا, cafe\u0301"}]}, index: 0}], usageMetadata: {promptTokenCount: 14, totalTokenCount: 14}, modelVersion: gemini-3.1-flash-lite, responseId: tAi67NlMc4OA8WfP}
    - {candidates: [{content: {role: model, parts: [{text: " and 👩\u200d🔬."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 14, candidatesTokenCount: 10, totalTokenCount: 24}, modelVersion: gemini-3.1-flash-lite, responseId: tAi67NlMc4OA8WfP}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_tAi67NlMc4OA8WfPd7LFqWQS, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_tAi67NlMc4OA8WfPd7LFqWQS, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "Blåbær, 東京, "}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "مرحبا, cafe\u0301"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " and 👩\u200d🔬."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_tAi67NlMc4OA8WfPd7LFqWQS, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 14, total_cached_tokens: 0, total_output_tokens: 10, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 24}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Blåbær, 東京, "}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "مرحبا, café"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " and \U0001F469‍\U0001F52C."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 14, outputTokens: 10, totalTokens: 24}, metrics: {latencyMs: 412}}}
