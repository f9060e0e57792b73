tier: extended
why: A router gives the status of an error inside a stream as its code, and 400 is not worth another try.
source: OpenRouter's guide to errors.
variations: none
departs: [chat.schema]
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, content: It is}, finish_reason: null}]}
    - {error: {code: 400, message: It did not work.}}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: It is}]}, index: 0}], usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}, modelVersion: gemini-3.1-flash-lite, responseId: 7Qx}
    - {error: {code: 400, message: It did not work., status: INVALID_ARGUMENT}}
