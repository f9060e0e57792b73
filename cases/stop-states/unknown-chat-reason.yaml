tier: extended
why: A finish reason that the adapter does not know must not read as a finished answer.
source: vLLM's `abort`.
about: [stop.state]
departs: [chat.schema]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: It is}, finish_reason: abort}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, content: It is}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: abort}], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - "[DONE]"
