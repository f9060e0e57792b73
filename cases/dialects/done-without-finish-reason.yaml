tier: extended
why: A whole call and `[DONE]` ask the client to run the call, even with no `finish_reason`.
source: OpenAI's SDK ends a stream at `[DONE]`, in `openai/_streaming.py`.
about: [tool.call, stop.state]
models: {chat: qwen3}
departs: [chat.stream.finish-missing]
stream:
  chat:
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_Tq4mW9xB2nVc7LsE, type: function, function: {name: get_weather, arguments: ''}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Oslo"}'}}]}, finish_reason: null}]}
    - '[DONE]'
