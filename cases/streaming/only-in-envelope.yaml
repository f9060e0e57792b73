tier: extended
why: A reply may come whole in the event that opens or closes the stream.
source: Anthropic's SDK builds a message from `message_start`, content included.
about: [text, tool.call]
variations: none
stream:
  messages:
    - {type: message_start, message: {id: msg_017Qx, type: message, role: assistant, model: claude-haiku-4-5, content: [{type: tool_use, id: toolu_1, name: get_weather, input: {city: Oslo}}], stop_reason: tool_use, stop_sequence: null, usage: {input_tokens: 28, output_tokens: 9}}}
    - {type: message_stop}
