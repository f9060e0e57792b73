tier: extended
why: vLLM's `stop_reason` may be the number of a token, which is no stop sequence.
source: vLLM's `ChatCompletionResponseChoice`.
phases: [response]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: Mild.}, finish_reason: stop, stop_reason: 128008}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
