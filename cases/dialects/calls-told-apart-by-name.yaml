tier: extended
why: Without an index or an id, only a new name or a new object says that the next call has begun.
source: https://github.com/AstrBotDevs/AstrBot/pull/6692
about: [tool.call]
departs: [chat.schema]
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, tool_calls: [{function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{function: {name: get_time, arguments: '{"zone":"CET"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{function: {name: get_time, arguments: '{"zone":"UTC"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: tool_calls}], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - "[DONE]"
