tier: extended
why: Counts that a stream repeats are running totals, so the latest is right and their sum is wrong.
source: https://github.com/cloudwego/eino-ext/pull/871
about: [usage.input, usage.output]
faults: [stream-usage-merged-wrongly]
stream:
  chat:
    - {id: chatcmpl-Xo2JKYlux4bRCz, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}], usage: {prompt_tokens: 40, completion_tokens: 0, total_tokens: 40}}
    - {id: chatcmpl-Xo2JKYlux4bRCz, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "One,"}, finish_reason: null}], usage: {prompt_tokens: 40, completion_tokens: 2, total_tokens: 42}}
    - {id: chatcmpl-Xo2JKYlux4bRCz, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " two,"}, finish_reason: null}], usage: {prompt_tokens: 40, completion_tokens: 4, total_tokens: 44}}
    - {id: chatcmpl-Xo2JKYlux4bRCz, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " three."}, finish_reason: null}], usage: {prompt_tokens: 40, completion_tokens: 6, total_tokens: 46}}
    - {id: chatcmpl-Xo2JKYlux4bRCz, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}], usage: {prompt_tokens: 40, completion_tokens: 6, total_tokens: 46}}
    - {id: chatcmpl-Xo2JKYlux4bRCz, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 40, completion_tokens: 6, total_tokens: 46}}
    - "[DONE]"
  messages:
    - {type: message_start, message: {id: msg_01Xo2JKYlux4bRCzAS, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 40, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 2}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "One,"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " two,"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " three."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 40, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 6}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "One,"}]}, index: 0}], usageMetadata: {promptTokenCount: 40, candidatesTokenCount: 2, totalTokenCount: 42}, modelVersion: gemini-3.1-flash-lite, responseId: Xo2JKYlux4bRCzAS}
    - {candidates: [{content: {role: model, parts: [{text: " two,"}]}, index: 0}], usageMetadata: {promptTokenCount: 40, candidatesTokenCount: 4, totalTokenCount: 44}, modelVersion: gemini-3.1-flash-lite, responseId: Xo2JKYlux4bRCzAS}
    - {candidates: [{content: {role: model, parts: [{text: " three."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 40, candidatesTokenCount: 6, totalTokenCount: 46}, modelVersion: gemini-3.1-flash-lite, responseId: Xo2JKYlux4bRCzAS}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "One,"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " two,"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " three."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 40, outputTokens: 6, totalTokens: 46}, metrics: {latencyMs: 412}}}
