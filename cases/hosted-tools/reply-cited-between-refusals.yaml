tier: extended
why: Chat counts a citation's offsets in the content alone, however the refusal was cut.
source: The providers' SDK types.
variations: none
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, refusal: 'I cannot '}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {refusal: 'say much. '}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {content: It is mild.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {annotations: [{type: url_citation, url_citation: {url: 'https://example.com/page-1', title: Page 1, start_index: 6, end_index: 10}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - '[DONE]'
