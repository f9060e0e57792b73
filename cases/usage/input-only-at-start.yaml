tier: extended
why: Messages may give the input counts only in its first event, and the last event must not erase them.
source: https://github.com/tensorzero/tensorzero/issues/5481
about: [usage.input, usage.output, usage.cache_read]
faults: [stream-usage-merged-wrongly]
stream:
  messages:
    - {type: message_start, message: {id: msg_01KXEqdpJWifr28mey, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 44, cache_creation_input_tokens: 0, cache_read_input_tokens: 1280, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Oslo is the capital}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " of Norway."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {output_tokens: 9}}
    - {type: message_stop}
