tier: extended
why: Some servers repeat the whole name on each fragment, and it stays one name.
source: The accumulator of OpenAI's SDK, `openai/lib/streaming/_deltas.py`.
about: [tool.call]
models: {chat: qwen3}
departs: [chat.stream.call-renamed]
stream:
  chat:
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_Tq4mW9xB2nVc7LsE, type: function, function: {name: get_weather, arguments: ''}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {name: get_weather, arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {name: get_weather, arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - '[DONE]'
