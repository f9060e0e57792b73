tier: extended
why: The first half of a character waits for the next delta of its own choice.
source: RFC 8259
variations: none
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    generationConfig: {candidateCount: 2}
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, content: Sun <<LONE_SURROGATE>>}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 1, delta: {role: assistant, content: Rain <<LONE_SURROGATE>>}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {content: <<LOW_SURROGATE>> today.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 1, delta: {content: <<LOW_SURROGATE>> later.}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 1, delta: {}, finish_reason: stop}], usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}}
    - '[DONE]'
