tier: extended
why: A router reports a failure inside the choice, under status 200.
source: OpenRouter's additions to Chat.
about: [stop.state]
variations: every
departs: [chat.schema]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices:
      - index: 0
        message: {role: assistant, content: It is}
        finish_reason: error
        error: {code: 502, message: The upstream model failed.}
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, content: It is}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: error, error: {code: 502, message: The upstream model failed.}}]}
    - "[DONE]"
