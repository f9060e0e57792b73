tier: extended
why: xAI leaves reasoning out of completion_tokens, which only its total shows.
source: The way xAI reports usage.
about: [usage.input, usage.output, usage.reasoning]
models: {chat: grok-4}
response:
  chat:
    id: chatcmpl-YaioyDFhjh5mSI
    object: chat.completion
    created: 1790000000
    model: grok-4
    choices:
      - index: 0
        message: {role: assistant, content: It is 391., refusal: null}
        logprobs: null
        finish_reason: stop
    usage:
      prompt_tokens: 18
      completion_tokens: 5
      total_tokens: 73
      prompt_tokens_details: {cached_tokens: 0}
      completion_tokens_details: {reasoning_tokens: 50}
stream:
  chat:
    - {id: chatcmpl-YaioyDFhjh5mSI, object: chat.completion.chunk, created: 1790000000, model: grok-4, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-YaioyDFhjh5mSI, object: chat.completion.chunk, created: 1790000000, model: grok-4, choices: [{index: 0, delta: {content: It is 391.}, finish_reason: null}]}
    - {id: chatcmpl-YaioyDFhjh5mSI, object: chat.completion.chunk, created: 1790000000, model: grok-4, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-YaioyDFhjh5mSI, object: chat.completion.chunk, created: 1790000000, model: grok-4, choices: [], usage: {prompt_tokens: 18, completion_tokens: 5, total_tokens: 73, prompt_tokens_details: {cached_tokens: 0}, completion_tokens_details: {reasoning_tokens: 50}}}
    - "[DONE]"
