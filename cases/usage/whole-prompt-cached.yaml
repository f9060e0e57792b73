tier: extended
why: When the cache covers the whole prompt, the uncached count is zero, which is a count and not a gap.
source: https://github.com/router-for-me/CLIProxyAPI/pull/1643
about: [usage.input, usage.output, usage.cache_read]
faults: [cached-tokens-miscounted]
response:
  chat:
    id: chatcmpl-D2JzC2KYTrDBMH
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: Same as before., refusal: null}
        logprobs: null
        finish_reason: stop
    usage:
      prompt_tokens: 2048
      completion_tokens: 5
      total_tokens: 2053
      prompt_tokens_details: {cached_tokens: 2048}
      completion_tokens_details: {reasoning_tokens: 0}
  responses:
    id: resp_0f62730b62984eb0c130754a
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_02551749f411a2da36d7a6fa
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: Same as before., annotations: [], logprobs: []}]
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
      input_tokens: 2048
      input_tokens_details: {cached_tokens: 2048, cache_write_tokens: 0}
      output_tokens: 5
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 2053
  messages:
    id: msg_01D2JzC2KYTrDBMHVK
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: Same as before.}]
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 0, cache_creation_input_tokens: 0, cache_read_input_tokens: 2048, output_tokens: 5}
  gemini:
    candidates: [{content: {role: model, parts: [{text: Same as before.}]}, finishReason: STOP, index: 0}]
    usageMetadata:
      promptTokenCount: 2048
      candidatesTokenCount: 5
      cachedContentTokenCount: 2048
      totalTokenCount: 2053
    modelVersion: gemini-3.1-flash-lite
    responseId: D2JzC2KYTrDBMHVK
  interactions:
    id: v1_D2JzC2KYTrDBMHVKTSRlo0ce
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 2048
      total_cached_tokens: 2048
      total_output_tokens: 5
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 2053
    steps: [{type: model_output, content: [{type: text, text: Same as before.}]}]
  converse:
    output: {message: {role: assistant, content: [{text: Same as before.}]}}
    stopReason: end_turn
    usage: {inputTokens: 0, outputTokens: 5, totalTokens: 2053, cacheReadInputTokens: 2048}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-D2JzC2KYTrDBMH, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-D2JzC2KYTrDBMH, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Same as before.}, finish_reason: null}]}
    - {id: chatcmpl-D2JzC2KYTrDBMH, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-D2JzC2KYTrDBMH, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 2048, completion_tokens: 5, total_tokens: 2053, prompt_tokens_details: {cached_tokens: 2048}, completion_tokens_details: {reasoning_tokens: 0}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_0f62730b62984eb0c130754a, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_0f62730b62984eb0c130754a, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_02551749f411a2da36d7a6fa, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_02551749f411a2da36d7a6fa, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_02551749f411a2da36d7a6fa, output_index: 0, content_index: 0, delta: Same as before., logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_02551749f411a2da36d7a6fa, output_index: 0, content_index: 0, text: Same as before., logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_02551749f411a2da36d7a6fa, output_index: 0, content_index: 0, part: {type: output_text, text: Same as before., annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_02551749f411a2da36d7a6fa, type: message, status: completed, role: assistant, content: [{type: output_text, text: Same as before., annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.completed, response: {id: resp_0f62730b62984eb0c130754a, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_02551749f411a2da36d7a6fa, type: message, status: completed, role: assistant, content: [{type: output_text, text: Same as before., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 2048, input_tokens_details: {cached_tokens: 2048, cache_write_tokens: 0}, output_tokens: 5, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 2053}}, sequence_number: 8}
  messages:
    - {type: message_start, message: {id: msg_01D2JzC2KYTrDBMHVK, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 0, cache_creation_input_tokens: 0, cache_read_input_tokens: 2048, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Same as before.}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 0, cache_creation_input_tokens: 0, cache_read_input_tokens: 2048, output_tokens: 5}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Same as before.}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 2048, candidatesTokenCount: 5, cachedContentTokenCount: 2048, totalTokenCount: 2053}, modelVersion: gemini-3.1-flash-lite, responseId: D2JzC2KYTrDBMHVK}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_D2JzC2KYTrDBMHVKTSRlo0ce, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_D2JzC2KYTrDBMHVKTSRlo0ce, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Same as before.}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_D2JzC2KYTrDBMHVKTSRlo0ce, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 2048, total_cached_tokens: 2048, total_output_tokens: 5, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 2053}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Same as before.}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 0, outputTokens: 5, totalTokens: 2053, cacheReadInputTokens: 2048}, metrics: {latencyMs: 412}}}
