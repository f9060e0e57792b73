tier: extended
why: DeepSeek ends a reply that it had to break off with a reason of its own.
source: DeepSeek's reference of `finish_reason`.
variations: none
phases: [response]
departs: [chat.schema]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: It is}, finish_reason: insufficient_system_resource}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
