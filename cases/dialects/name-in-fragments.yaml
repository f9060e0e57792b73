tier: extended
why: A name that comes in two fragments at one index is one call, as OpenAI's SDK reads it.
source: The accumulator of OpenAI's SDK, `openai/lib/streaming/_deltas.py`.
about: [tool.call]
models: {chat: qwen3}
departs: [chat.stream.call-renamed]
stream:
  chat:
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_Tq4mW9xB2nVc7LsE, type: function, function: {name: get_, arguments: ''}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {name: weather}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - '[DONE]'
