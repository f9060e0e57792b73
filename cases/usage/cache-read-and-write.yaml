tier: extended
why: A later turn reads one part of its prompt from the cache and writes another, and the three counts must add up.
source: https://github.com/braintrustdata/braintrust-proxy/pull/226
about: [usage.input, usage.output, usage.cache_read, usage.cache_write]
faults: [cached-tokens-miscounted]
response:
  chat:
    id: chatcmpl-5RKWGXwdbumuaQ
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: Noted., refusal: null}
        logprobs: null
        finish_reason: stop
    usage:
      prompt_tokens: 5150
      completion_tokens: 4
      total_tokens: 5154
      prompt_tokens_details: {cached_tokens: 4096, cache_write_tokens: 1024}
      completion_tokens_details: {reasoning_tokens: 0}
  responses:
    id: resp_e51296197c1d6ee9ae6904e6
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_9bc792bc18a14a3f96607dc1
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: Noted., annotations: [], logprobs: []}]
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
      input_tokens: 5150
      input_tokens_details: {cached_tokens: 4096, cache_write_tokens: 1024}
      output_tokens: 4
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 5154
  messages:
    id: msg_015RKWGXwdbumuaQTm
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: Noted.}]
    stop_reason: end_turn
    stop_sequence: null
    usage:
      input_tokens: 30
      cache_creation_input_tokens: 1024
      cache_read_input_tokens: 4096
      output_tokens: 4
  converse:
    output: {message: {role: assistant, content: [{text: Noted.}]}}
    stopReason: end_turn
    usage:
      inputTokens: 30
      outputTokens: 4
      totalTokens: 5154
      cacheReadInputTokens: 4096
      cacheWriteInputTokens: 1024
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-5RKWGXwdbumuaQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-5RKWGXwdbumuaQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Noted.}, finish_reason: null}]}
    - {id: chatcmpl-5RKWGXwdbumuaQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-5RKWGXwdbumuaQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 5150, completion_tokens: 4, total_tokens: 5154, prompt_tokens_details: {cached_tokens: 4096, cache_write_tokens: 1024}, completion_tokens_details: {reasoning_tokens: 0}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_e51296197c1d6ee9ae6904e6, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_e51296197c1d6ee9ae6904e6, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_9bc792bc18a14a3f96607dc1, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_9bc792bc18a14a3f96607dc1, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_9bc792bc18a14a3f96607dc1, output_index: 0, content_index: 0, delta: Noted., logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_9bc792bc18a14a3f96607dc1, output_index: 0, content_index: 0, text: Noted., logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_9bc792bc18a14a3f96607dc1, output_index: 0, content_index: 0, part: {type: output_text, text: Noted., annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_9bc792bc18a14a3f96607dc1, type: message, status: completed, role: assistant, content: [{type: output_text, text: Noted., annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.completed, response: {id: resp_e51296197c1d6ee9ae6904e6, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_9bc792bc18a14a3f96607dc1, type: message, status: completed, role: assistant, content: [{type: output_text, text: Noted., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 5150, input_tokens_details: {cached_tokens: 4096, cache_write_tokens: 1024}, output_tokens: 4, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 5154}}, sequence_number: 8}
  messages:
    - {type: message_start, message: {id: msg_015RKWGXwdbumuaQTm, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 30, cache_creation_input_tokens: 1024, cache_read_input_tokens: 4096, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Noted.}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 30, cache_creation_input_tokens: 1024, cache_read_input_tokens: 4096, output_tokens: 4}}
    - {type: message_stop}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Noted.}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 30, outputTokens: 4, totalTokens: 5154, cacheReadInputTokens: 4096, cacheWriteInputTokens: 1024}, metrics: {latencyMs: 412}}}
