tier: extended
why: A signed thought that comes while a call is unfinished must not cut its arguments.
source: OpenRouter's additions to Chat.
about: [tool.call]
variations: none
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: get_weather, arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {reasoning: Oslo it is.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {reasoning_details: [{type: reasoning.text, signature: c2lnbmVk, format: anthropic-claude-v1, index: 0}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - '[DONE]'
