tier: extended
why: OpenAI's formats put a refusal's words in a field of their own, and the user must still read them, marked as a refusal.
source: https://github.com/BerriAI/litellm/issues/39721
about: [refusal, stop.state]
variations: every
faults: [refusal-text-erased]
response:
  chat:
    id: chatcmpl-mpnUPKK66MK8OM
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: null, refusal: I cannot help with that request.}
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 29, completion_tokens: 10, total_tokens: 39}
  responses:
    id: resp_9bea6750f28aeba30af0e31e
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_d6e56584b44c387d95217e53
        type: message
        status: completed
        role: assistant
        content: [{type: refusal, refusal: I cannot help with that request.}]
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
      input_tokens: 29
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 10
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 39
  messages:
    id: msg_01mpnUPKK66MK8OMex
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: I cannot help with that request.}]
    stop_reason: refusal
    stop_sequence: null
    usage: {input_tokens: 29, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 10}
  gemini:
    candidates:
      - content: {role: model, parts: [{text: I cannot help with that request.}]}
        finishReason: SAFETY
        index: 0
    usageMetadata: {promptTokenCount: 29, candidatesTokenCount: 10, totalTokenCount: 39}
    modelVersion: gemini-3.1-flash-lite
    responseId: mpnUPKK66MK8OMex
  converse:
    output: {message: {role: assistant, content: [{text: I cannot help with that request.}]}}
    stopReason: content_filtered
    usage: {inputTokens: 29, outputTokens: 10, totalTokens: 39}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-mpnUPKK66MK8OM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null}, finish_reason: null}]}
    - {id: chatcmpl-mpnUPKK66MK8OM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {refusal: I cannot help}, finish_reason: null}]}
    - {id: chatcmpl-mpnUPKK66MK8OM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {refusal: " with that request."}, finish_reason: null}]}
    - {id: chatcmpl-mpnUPKK66MK8OM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-mpnUPKK66MK8OM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 29, completion_tokens: 10, total_tokens: 39}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_9bea6750f28aeba30af0e31e, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_9bea6750f28aeba30af0e31e, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_d6e56584b44c387d95217e53, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_d6e56584b44c387d95217e53, output_index: 0, content_index: 0, part: {type: refusal, refusal: ""}, sequence_number: 3}
    - {type: response.refusal.delta, item_id: msg_d6e56584b44c387d95217e53, output_index: 0, content_index: 0, delta: I cannot help, sequence_number: 4}
    - {type: response.refusal.delta, item_id: msg_d6e56584b44c387d95217e53, output_index: 0, content_index: 0, delta: " with that request.", sequence_number: 5}
    - {type: response.refusal.done, item_id: msg_d6e56584b44c387d95217e53, output_index: 0, content_index: 0, refusal: I cannot help with that request., sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_d6e56584b44c387d95217e53, output_index: 0, content_index: 0, part: {type: refusal, refusal: I cannot help with that request.}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_d6e56584b44c387d95217e53, type: message, status: completed, role: assistant, content: [{type: refusal, refusal: I cannot help with that request.}]}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_9bea6750f28aeba30af0e31e, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_d6e56584b44c387d95217e53, type: message, status: completed, role: assistant, content: [{type: refusal, refusal: I cannot help with that request.}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 29, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 10, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 39}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01mpnUPKK66MK8OMex, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 29, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: I cannot help}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " with that request."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: refusal, stop_sequence: null}, usage: {input_tokens: 29, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 10}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: I cannot help}]}, index: 0}], usageMetadata: {promptTokenCount: 29, totalTokenCount: 29}, modelVersion: gemini-3.1-flash-lite, responseId: mpnUPKK66MK8OMex}
    - {candidates: [{content: {role: model, parts: [{text: " with that request."}]}, finishReason: SAFETY, index: 0}], usageMetadata: {promptTokenCount: 29, candidatesTokenCount: 10, totalTokenCount: 39}, modelVersion: gemini-3.1-flash-lite, responseId: mpnUPKK66MK8OMex}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: I cannot help}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " with that request."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: content_filtered}}
    - {metadata: {usage: {inputTokens: 29, outputTokens: 10, totalTokens: 39}, metrics: {latencyMs: 412}}}
