tier: extended
why: Claude counts each round of a hosted loop apart, and the totals must not add them again.
source: The providers' SDK types.
about: [usage.input, usage.output]
variations: none
response:
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: It is mild.}]
    stop_reason: end_turn
    stop_sequence: null
    usage:
      input_tokens: 28
      output_tokens: 9
      iterations:
        - type: message
          input_tokens: 10
          output_tokens: 4
          cache_creation_input_tokens: 0
          cache_read_input_tokens: 0
          cache_creation: null
          model: claude-haiku-4-5
        - type: message
          input_tokens: 18
          output_tokens: 5
          cache_creation_input_tokens: 0
          cache_read_input_tokens: 0
          cache_creation: null
          model: claude-haiku-4-5
  converse:
    output: {message: {role: assistant, content: [{text: It is mild.}]}}
    stopReason: end_turn
    usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}
    metrics: {latencyMs: 412}
