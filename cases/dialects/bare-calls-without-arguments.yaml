tier: extended
why: Calls with no index, id or arguments are still told apart by their places in one list.
source: '`dialects/bare-calls-in-one-delta`, with the empty string of `tools/arguments-empty-string`.'
about: [tool.call]
departs: [chat.schema, chat.stream.call-unnamed, chat.reply-call-id-empty]
variations: none
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, tool_calls: [{id: '', type: function, function: {name: get_time, arguments: ''}}, {id: '', type: function, function: {name: get_date, arguments: ''}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - "[DONE]"
