tier: extended
why: Some hosts give every parallel call the index 0, and joining fragments by index merges the calls.
source: https://github.com/LibreChat-AI/agents/pull/260
about: [tool.call]
departs: [chat.stream.call-renamed]
stream:
  chat:
    - {id: chatcmpl-Qm3vT8, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_Ha71, type: function, function: {name: weather, arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Qm3vT8, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Qm3vT8, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_Kd42, type: function, function: {name: weather, arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Qm3vT8, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Rome"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Qm3vT8, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - "[DONE]"
