tier: extended
why: One chunk can hold several calls, and reading only its first loses the rest.
source: https://github.com/BerriAI/litellm/issues/25321
about: [tool.call]
faults: [first-delta-dropped, tool-index-wrong]
stream:
  chat:
    - {id: chatcmpl-jcVfrniFD80c71, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_wWgPY4OsELLW6Axb, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}, {index: 1, id: call_cal8GEvi5nlCPCcK, type: function, function: {name: get_weather, arguments: '{"city":"Lima"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-jcVfrniFD80c71, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-jcVfrniFD80c71, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 75, completion_tokens: 25, total_tokens: 100}}
    - "[DONE]"
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}, {functionCall: {name: get_weather, args: {city: Lima}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 75, candidatesTokenCount: 25, totalTokenCount: 100}, modelVersion: gemini-3.1-flash-lite, responseId: jcVfrniFD80c71jw}
