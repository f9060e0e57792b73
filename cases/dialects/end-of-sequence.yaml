tier: extended
why: Together ends a finished reply with `eos`.
source: Together's `FinishReason`.
variations: none
phases: [response]
departs: [chat.schema]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: Mild.}, finish_reason: eos}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
