tier: extended
why: Anthropic adds types of delta without a new version, and a proxy may end a message without its counts.
source: Anthropic's guide to streaming.
about: [text]
variations: none
departs: [messages.schema]
stream:
  messages:
    - {type: message_start, message: {id: msg_017Qx, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 28, output_tokens: 9}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ''}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Mild.}}
    - {type: content_block_delta, index: 0, delta: {type: progress_delta}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}}
    - {type: message_stop}
