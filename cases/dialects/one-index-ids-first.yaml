tier: extended
why: Where calls share an index, a fragment that has only a new id begins the next.
source: https://github.com/LibreChat-AI/agents/pull/260
about: [tool.call]
variations: none
departs: [chat.stream.call-renamed, chat.stream.call-unnamed]
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, function: {}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {name: get_weather}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_2, function: {}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {name: get_weather}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Lima"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - '[DONE]'
