tier: extended
why: Some servers repeat the role and the call's id in every chunk, and that is still one call.
source: https://github.com/NousResearch/hermes-agent/pull/12930
about: [tool.call]
faults: [tool-index-wrong]
departs: [chat.stream.call-renamed]
stream:
  chat:
    - {id: chatcmpl-BauDZorU4dlXU5, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_MKbCXSRHXHkj9hby, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-BauDZorU4dlXU5, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}, id: call_MKbCXSRHXHkj9hby, type: function}], role: assistant}, finish_reason: null}]}
    - {id: chatcmpl-BauDZorU4dlXU5, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}, id: call_MKbCXSRHXHkj9hby, type: function}], role: assistant}, finish_reason: null}]}
    - {id: chatcmpl-BauDZorU4dlXU5, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-BauDZorU4dlXU5, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 79, completion_tokens: 13, total_tokens: 92}}
    - "[DONE]"
