tier: extended
why: Mistral counts cache reads under a name of its own.
source: Recording 9cf283c5050f, of Mistral.
phases: [response]
variations: none
about: [usage.cache_read]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices: [{index: 0, message: {role: assistant, content: Mild.}, finish_reason: stop}]
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37, num_cached_tokens: 16}
