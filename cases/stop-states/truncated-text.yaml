tier: core
why: An answer that hit the output limit must not pass for a whole one.
source: https://github.com/unslothai/unsloth/issues/10177
about: [text, stop.state]
variations: every
faults: [truncation-as-completion]
enforces: [responses.stream.end-status, responses.stream.end-bare]
response:
  chat:
    id: chatcmpl-jPzcYKNjfIrYoi
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: "The three longest rivers are the Nile, the", refusal: null}
        logprobs: null
        finish_reason: length
    usage: {prompt_tokens: 14, completion_tokens: 12, total_tokens: 26}
  responses:
    id: resp_8cfcdc60a3637c8ad8a2291a
    object: response
    created_at: 1790000000
    status: incomplete
    model: gpt-5.4
    output:
      - id: msg_5987f211a76018c6f345dad5
        type: message
        status: incomplete
        role: assistant
        content:
          - type: output_text
            text: The three longest rivers are the Nile, the
            annotations: []
            logprobs: []
    error: null
    incomplete_details: {reason: max_output_tokens}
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
      output_tokens: 12
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 26
  messages:
    id: msg_01jPzcYKNjfIrYoika
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: "The three longest rivers are the Nile, the"}]
    stop_reason: max_tokens
    stop_sequence: null
    usage: {input_tokens: 14, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 12}
  gemini:
    candidates:
      - content: {role: model, parts: [{text: "The three longest rivers are the Nile, the"}]}
        finishReason: MAX_TOKENS
        index: 0
    usageMetadata: {promptTokenCount: 14, candidatesTokenCount: 12, totalTokenCount: 26}
    modelVersion: gemini-3.1-flash-lite
    responseId: jPzcYKNjfIrYoika
  interactions:
    id: v1_jPzcYKNjfIrYoikacC74Il56
    object: interaction
    model: gemini-3.1-flash-lite
    status: incomplete
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 14
      total_cached_tokens: 0
      total_output_tokens: 12
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 26
    steps: [{type: model_output, content: [{type: text, text: "The three longest rivers are the Nile, the"}]}]
  converse:
    output: {message: {role: assistant, content: [{text: "The three longest rivers are the Nile, the"}]}}
    stopReason: max_tokens
    usage: {inputTokens: 14, outputTokens: 12, totalTokens: 26}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-jPzcYKNjfIrYoi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-jPzcYKNjfIrYoi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: The three longest rivers}, finish_reason: null}]}
    - {id: chatcmpl-jPzcYKNjfIrYoi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " are the Nile, the"}, finish_reason: null}]}
    - {id: chatcmpl-jPzcYKNjfIrYoi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: length}]}
    - {id: chatcmpl-jPzcYKNjfIrYoi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 14, completion_tokens: 12, total_tokens: 26}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_8cfcdc60a3637c8ad8a2291a, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_8cfcdc60a3637c8ad8a2291a, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_5987f211a76018c6f345dad5, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_5987f211a76018c6f345dad5, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_5987f211a76018c6f345dad5, output_index: 0, content_index: 0, delta: The three longest rivers, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_5987f211a76018c6f345dad5, output_index: 0, content_index: 0, delta: " are the Nile, the", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_5987f211a76018c6f345dad5, output_index: 0, content_index: 0, text: "The three longest rivers are the Nile, the", logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_5987f211a76018c6f345dad5, output_index: 0, content_index: 0, part: {type: output_text, text: "The three longest rivers are the Nile, the", annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_5987f211a76018c6f345dad5, type: message, status: incomplete, role: assistant, content: [{type: output_text, text: "The three longest rivers are the Nile, the", annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.incomplete, response: {id: resp_8cfcdc60a3637c8ad8a2291a, object: response, created_at: 1790000000, status: incomplete, model: gpt-5.4, output: [{id: msg_5987f211a76018c6f345dad5, type: message, status: incomplete, role: assistant, content: [{type: output_text, text: "The three longest rivers are the Nile, the", annotations: [], logprobs: []}]}], error: null, incomplete_details: {reason: max_output_tokens}, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 14, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 12, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 26}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01jPzcYKNjfIrYoika, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 14, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: The three longest rivers}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " are the Nile, the"}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: max_tokens, stop_sequence: null}, usage: {input_tokens: 14, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 12}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: The three longest rivers}]}, index: 0}], usageMetadata: {promptTokenCount: 14, totalTokenCount: 14}, modelVersion: gemini-3.1-flash-lite, responseId: jPzcYKNjfIrYoika}
    - {candidates: [{content: {role: model, parts: [{text: " are the Nile, the"}]}, finishReason: MAX_TOKENS, index: 0}], usageMetadata: {promptTokenCount: 14, candidatesTokenCount: 12, totalTokenCount: 26}, modelVersion: gemini-3.1-flash-lite, responseId: jPzcYKNjfIrYoika}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_jPzcYKNjfIrYoikacC74Il56, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_jPzcYKNjfIrYoikacC74Il56, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: The three longest rivers}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " are the Nile, the"}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_jPzcYKNjfIrYoikacC74Il56, object: interaction, model: gemini-3.1-flash-lite, status: incomplete, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 14, total_cached_tokens: 0, total_output_tokens: 12, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 26}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: The three longest rivers}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " are the Nile, the"}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: max_tokens}}
    - {metadata: {usage: {inputTokens: 14, outputTokens: 12, totalTokens: 26}, metrics: {latencyMs: 412}}}
