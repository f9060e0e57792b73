tier: extended
why: Mistral and DeepSeek put the usage in the chunk that has the finish reason, at times with the last text.
source: https://github.com/router-for-me/CLIProxyAPI/issues/1700
about: [text, stop.state, usage.input, usage.output]
faults: [stream-usage-zero]
models: {chat: mistral-small-latest}
stream:
  chat:
    - {id: chatcmpl-8u9Rkbhs6Cirlh, object: chat.completion.chunk, created: 1790000000, model: mistral-small-latest, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-8u9Rkbhs6Cirlh, object: chat.completion.chunk, created: 1790000000, model: mistral-small-latest, choices: [{index: 0, delta: {content: Oslo is the capital}, finish_reason: null}]}
    - {id: chatcmpl-8u9Rkbhs6Cirlh, object: chat.completion.chunk, created: 1790000000, model: mistral-small-latest, choices: [{index: 0, delta: {content: " of Norway."}, finish_reason: stop}], usage: {prompt_tokens: 16, completion_tokens: 9, total_tokens: 25}}
    - "[DONE]"
