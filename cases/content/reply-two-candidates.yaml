tier: extended
why: A client that asked for two answers gets two, even when their deltas alternate.
source: The providers' SDK types.
about: [text, stop.state]
variations: every
providers: [chat, gemini]
phases: [response, stream]
models: {chat: gpt-4.1, gemini: gemini-2.5-flash}
request:
  chat: {messages: [{role: user, content: Name a colour.}], "n": 2}
  gemini: {contents: [{role: user, parts: [{text: Name a colour.}]}], generationConfig: {candidateCount: 2}}
response:
  chat:
    id: chatcmpl-ZChpsSfxt2Mq6A
    object: chat.completion
    created: 1790000000
    model: gpt-4.1
    choices:
      - index: 0
        message: {role: assistant, content: Deep red., refusal: null}
        logprobs: null
        finish_reason: stop
      - index: 1
        message: {role: assistant, content: Pale blue., refusal: null}
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 12, completion_tokens: 6, total_tokens: 18}
  gemini:
    candidates:
      - {content: {role: model, parts: [{text: Deep red.}]}, finishReason: STOP, index: 0}
      - {content: {role: model, parts: [{text: Pale blue.}]}, finishReason: STOP, index: 1}
    usageMetadata: {promptTokenCount: 12, candidatesTokenCount: 6, totalTokenCount: 18}
    modelVersion: gemini-2.5-flash
    responseId: ZChpsSfxt2Mq6AnY
stream:
  chat:
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 1, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 0, delta: {content: Deep}, finish_reason: null}]}
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 1, delta: {content: Pale}, finish_reason: null}]}
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 0, delta: {content: " red."}, finish_reason: null}]}
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 1, delta: {content: " blue."}, finish_reason: null}]}
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 1, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-ZChpsSfxt2Mq6A, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [], usage: {prompt_tokens: 12, completion_tokens: 6, total_tokens: 18}}
    - "[DONE]"
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Deep}]}, index: 0}, {content: {role: model, parts: [{text: Pale}]}, index: 1}], usageMetadata: {promptTokenCount: 12, totalTokenCount: 12}, modelVersion: gemini-2.5-flash, responseId: ZChpsSfxt2Mq6AnY}
    - {candidates: [{content: {role: model, parts: [{text: " red."}]}, finishReason: STOP, index: 0}, {content: {role: model, parts: [{text: " blue."}]}, finishReason: STOP, index: 1}], usageMetadata: {promptTokenCount: 12, candidatesTokenCount: 6, totalTokenCount: 18}, modelVersion: gemini-2.5-flash, responseId: ZChpsSfxt2Mq6AnY}
