tier: extended
why: A stream may have several `message_delta` events, and a later one need not repeat the stop reason.
source: The providers' SDK types.
about: [stop.state, usage]
stream:
  messages:
    - {type: message_start, message: {id: msg_017Qx, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 28, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: ping}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Mild.}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 28, output_tokens: 9}}
    - {type: message_delta, delta: {stop_reason: null, stop_sequence: null}, usage: {output_tokens: 12}}
    - {type: message_stop}
