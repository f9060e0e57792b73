tier: extended
why: A cache may be written for an hour, and for no shorter time.
source: The providers' SDK types.
variations: none
about: [usage.cache_write]
response:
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
      cache_creation_input_tokens: 300
      cache_creation: {ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 300}
