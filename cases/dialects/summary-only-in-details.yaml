tier: extended
why: A router may stream a summary of the reasoning in `reasoning_details` alone.
source: OpenRouter's guide to reasoning tokens. Its recorded streams have `reasoning` too.
variations: none
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, reasoning_details: [{type: reasoning.summary, summary: 'The user wants ', index: 0}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {reasoning_details: [{type: reasoning.summary, summary: the weather., index: 0}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {content: Mild.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - '[DONE]'
