tier: extended
why: Some hosts give the status of an error inside a stream as a text, and it still says whether to retry.
source: Azure's errors, whose `code` is a text.
about: [error.message]
variations: none
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, content: It is}, finish_reason: null}]}
    - {error: {code: '429', message: Slow down., type: error, param: null}}
