tier: extended
why: An error inside a stream may have neither a type nor a code. Its words must arrive, and no cause may be made up.
source: https://github.com/zendev-sh/goai/pull/110, on LM Studio. Anthropic's SDK raises at any event that is named `error`.
about: [error.message]
variations: none
departs: [chat.schema, messages.schema]
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, content: It is}, finish_reason: null}]}
    - {error: {message: The engine stopped.}}
  messages:
    - {type: message_start, message: {id: msg_7Qx, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 28, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: It is}}
    - {type: error, error: {message: The engine stopped.}}
