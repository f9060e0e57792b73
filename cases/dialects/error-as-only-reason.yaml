tier: extended
why: Mistral says that a reply failed by its finish reason alone.
source: Mistral's `ChatCompletionChoiceFinishReason`.
variations: none
departs: [chat.schema]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: It is}, finish_reason: error}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
