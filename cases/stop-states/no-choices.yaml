tier: extended
why: A reply without any choice is no finished answer.
source: The providers' SDK types.
phases: [response]
departs: [chat.stream.empty]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: []
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
