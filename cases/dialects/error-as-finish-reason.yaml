tier: extended
why: OpenRouter reports a failure in mid-stream as an ordinary chunk, with an error and the finish reason `error`.
source: The way OpenRouter answers.
about: [text, stop.state, error.message]
faults: [stream-error-as-success]
models: {chat: openai/gpt-4.1}
departs: [chat.schema]
stream:
  chat:
    - {id: chatcmpl-nOnfrKdFHqhy1T, object: chat.completion.chunk, created: 1790000000, model: openai/gpt-4.1, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-nOnfrKdFHqhy1T, object: chat.completion.chunk, created: 1790000000, model: openai/gpt-4.1, choices: [{index: 0, delta: {content: The first step}, finish_reason: null}]}
    - {id: chatcmpl-nOnfrKdFHqhy1T, object: chat.completion.chunk, created: 1790000000, model: openai/gpt-4.1, choices: [{index: 0, delta: {content: " is to"}, finish_reason: null}]}
    - {id: chatcmpl-nOnfrKdFHqhy1T, object: chat.completion.chunk, created: 1790000000, model: openai/gpt-4.1, choices: [{index: 0, delta: {content: ""}, finish_reason: error}], error: {code: 502, message: The upstream provider closed the connection.}}
    - "[DONE]"
