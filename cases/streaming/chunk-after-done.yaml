tier: extended
why: What follows `[DONE]` is no part of the reply.
source: OpenCode Zen sends its cost there, and the openai SDK stops reading at `[DONE]`.
variations: none
departs: [chat.schema]
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, content: Mild.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - '[DONE]'
    - {choices: [], cost: '0.002'}
