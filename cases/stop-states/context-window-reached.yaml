tier: extended
why: A reply that filled the context window is as incomplete as one that hit its output limit.
source: https://github.com/unslothai/unsloth/issues/10177
about: [text, stop.state]
faults: [truncation-as-completion]
response:
  messages:
    id: msg_01FewcV3DXYs5pNm7i
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: The last chapter begins with}]
    stop_reason: model_context_window_exceeded
    stop_sequence: null
    usage:
      input_tokens: 199994
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 6
  converse:
    output: {message: {role: assistant, content: [{text: The last chapter begins with}]}}
    stopReason: model_context_window_exceeded
    usage: {inputTokens: 199994, outputTokens: 6, totalTokens: 200000}
    metrics: {latencyMs: 412}
stream:
  messages:
    - {type: message_start, message: {id: msg_01FewcV3DXYs5pNm7i, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 199994, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: The last chapter}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " begins with"}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: model_context_window_exceeded, stop_sequence: null}, usage: {input_tokens: 199994, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 6}}
    - {type: message_stop}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: The last chapter}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " begins with"}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: model_context_window_exceeded}}
    - {metadata: {usage: {inputTokens: 199994, outputTokens: 6, totalTokens: 200000}, metrics: {latencyMs: 412}}}
