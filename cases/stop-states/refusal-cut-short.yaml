tier: extended
why: A refusal that meets the output limit is cut short like any text.
source: The providers' SDK types.
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: null, refusal: I cannot help wi}, finish_reason: length}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
