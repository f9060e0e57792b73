tier: extended
why: A call that never names its tool cannot be run, so the reply must not await its result.
source: 'The SDK''s types: a fragment needs only its index.'
variations: none
departs: [chat.stream.call-unnamed, chat.stream.finish-missing]
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, content: One moment.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_1, type: function, function: {arguments: '{}'}}]}, finish_reason: null}]}
    - '[DONE]'
