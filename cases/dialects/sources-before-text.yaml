tier: extended
why: OpenRouter lists the pages that it found before the answer begins.
source: OpenRouter's additions to Chat.
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, annotations: [{type: url_citation, url_citation: {url: 'https://example.com/oslo', title: Oslo, start_index: 0, end_index: 0}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {content: It is mild.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - '[DONE]'
