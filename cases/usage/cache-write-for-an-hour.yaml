tier: extended
why: Tokens that are cached for an hour are cache writes too.
source: The providers' SDK types.
about: [usage.cache_write]
variations: none
phases: [response]
response:
  converse:
    output: {message: {role: assistant, content: [{text: Mild.}]}}
    stopReason: end_turn
    usage:
      inputTokens: 28
      outputTokens: 9
      totalTokens: 3137
      cacheWriteInputTokens: 3100
      cacheDetails: [{ttl: 1h, inputTokens: 2000}, {ttl: 5m, inputTokens: 1100}]
    metrics: {latencyMs: 412}
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: Mild.}]
    stop_reason: end_turn
    stop_sequence: null
    usage:
      input_tokens: 28
      output_tokens: 9
      cache_creation_input_tokens: 3100
      cache_creation: {ephemeral_5m_input_tokens: 1100, ephemeral_1h_input_tokens: 2000}
