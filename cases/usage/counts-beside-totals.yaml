tier: extended
why: Some hosts count cache reads and reasoning beside the totals, and not in their details.
source: Moonshot in https://github.com/earendil-works/pi/pull/8119, and SGLang in https://github.com/sgl-project/sglang/pull/17156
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
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37, cached_tokens: 16, reasoning_tokens: 4}
