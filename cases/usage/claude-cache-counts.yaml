tier: extended
why: A proxy of Claude passes on Claude's own counts of the cache.
source: https://github.com/agno-agi/agno/issues/10475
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
    usage:
      prompt_tokens: 28
      completion_tokens: 9
      total_tokens: 37
      prompt_tokens_details: {cached_tokens: 16}
      cache_read_input_tokens: 16
      cache_creation_input_tokens: 8
