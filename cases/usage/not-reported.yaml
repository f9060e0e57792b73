tier: extended
why: Where a server reports no counts, an estimate must not be passed off as its own.
source: The `usage` field is optional in the openai SDK's ChatCompletion.
about: [text, usage]
response:
  chat:
    id: chatcmpl-weQSVOz9F1fhea
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: Oslo is the capital of Norway., refusal: null}
        logprobs: null
        finish_reason: stop
stream:
  chat:
    - {id: chatcmpl-weQSVOz9F1fhea, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-weQSVOz9F1fhea, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Oslo is the capital}, finish_reason: null}]}
    - {id: chatcmpl-weQSVOz9F1fhea, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " of Norway."}, finish_reason: null}]}
    - {id: chatcmpl-weQSVOz9F1fhea, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - "[DONE]"
