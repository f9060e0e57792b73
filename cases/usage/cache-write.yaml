tier: extended
why: Tokens written to a cache cost more, and Messages leaves them out of its input count.
source: https://github.com/ai-dynamo/dynamo/pull/11030
about: [usage.input, usage.output, usage.cache_write]
faults: [cached-tokens-miscounted]
response:
  chat:
    id: chatcmpl-BuyuUPsFpmCJBC
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: Noted., refusal: null}
        logprobs: null
        finish_reason: stop
    usage:
      prompt_tokens: 2060
      completion_tokens: 4
      total_tokens: 2064
      prompt_tokens_details: {cached_tokens: 0, cache_write_tokens: 2048}
      completion_tokens_details: {reasoning_tokens: 0}
  responses:
    id: resp_06ecae50fb05a660890427e1
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_cb0ed95ce7e31c413d713293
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
      input_tokens: 2060
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 2048}
      output_tokens: 4
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 2064
  messages:
    id: msg_01BuyuUPsFpmCJBCfh
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: Noted.}]
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 12, cache_creation_input_tokens: 2048, cache_read_input_tokens: 0, output_tokens: 4}
  converse:
    output: {message: {role: assistant, content: [{text: Noted.}]}}
    stopReason: end_turn
    usage: {inputTokens: 12, outputTokens: 4, totalTokens: 2064, cacheWriteInputTokens: 2048}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-BuyuUPsFpmCJBC, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-BuyuUPsFpmCJBC, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Noted.}, finish_reason: null}]}
    - {id: chatcmpl-BuyuUPsFpmCJBC, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-BuyuUPsFpmCJBC, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 2060, completion_tokens: 4, total_tokens: 2064, prompt_tokens_details: {cached_tokens: 0, cache_write_tokens: 2048}, completion_tokens_details: {reasoning_tokens: 0}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_06ecae50fb05a660890427e1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_06ecae50fb05a660890427e1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_cb0ed95ce7e31c413d713293, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_cb0ed95ce7e31c413d713293, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_cb0ed95ce7e31c413d713293, output_index: 0, content_index: 0, delta: Noted., logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_cb0ed95ce7e31c413d713293, output_index: 0, content_index: 0, text: Noted., logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_cb0ed95ce7e31c413d713293, output_index: 0, content_index: 0, part: {type: output_text, text: Noted., annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_cb0ed95ce7e31c413d713293, type: message, status: completed, role: assistant, content: [{type: output_text, text: Noted., annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.completed, response: {id: resp_06ecae50fb05a660890427e1, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_cb0ed95ce7e31c413d713293, type: message, status: completed, role: assistant, content: [{type: output_text, text: Noted., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 2060, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 2048}, output_tokens: 4, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 2064}}, sequence_number: 8}
  messages:
    - {type: message_start, message: {id: msg_01BuyuUPsFpmCJBCfh, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 12, cache_creation_input_tokens: 2048, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Noted.}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 12, cache_creation_input_tokens: 2048, cache_read_input_tokens: 0, output_tokens: 4}}
    - {type: message_stop}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Noted.}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 12, outputTokens: 4, totalTokens: 2064, cacheWriteInputTokens: 2048}, metrics: {latencyMs: 412}}}
