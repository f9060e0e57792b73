tier: extended
why: Python's servers write `-Infinity` or `NaN` as a log probability, which is not JSON, and the event's text must be kept.
source: Python's `json` module, which writes it, and which OpenAI's SDK reads it with.
about: [text, stop.state]
models: {chat: qwen3}
departs: [chat.stream.not-json]
stream:
  chat:
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {role: assistant, content: 'Do '}, finish_reason: null}]}
    - '{"id":"chatcmpl-Zk3vQ8pLw2Xn7R","object":"chat.completion.chunk","created":1790000000,"model":"qwen3","choices":[{"index":0,"delta":{"content":"NOT "},"finish_reason":null,"logprobs":{"content":[{"token":"NOT ","logprob":-Infinity,"bytes":null,"top_logprobs":[]}],"refusal":null}}]}'
    - '{"id":"chatcmpl-Zk3vQ8pLw2Xn7R","object":"chat.completion.chunk","created":1790000000,"model":"qwen3","choices":[{"index":0,"delta":{"content":"delete it"},"finish_reason":null,"logprobs":{"content":[{"token":"delete it","logprob":NaN,"bytes":null,"top_logprobs":[]}],"refusal":null}}]}'
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - '[DONE]'
