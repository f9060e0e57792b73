tier: extended
why: A stream that fails in its last call has made the others, and must still end as a failure.
source: The providers' SDK types.
about: [stop.state]
variations: none
stream:
  chat:
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {role: assistant, tool_calls: [{index: 0, id: call_1, type: function, function: {name: get_time, arguments: "{}"}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_2, type: function, function: {name: get_time, arguments: ''}}]}, finish_reason: null}]}
    - {id: chatcmpl-7Qx, created: 1790000000, model: gpt-5.2, object: chat.completion.chunk, choices: [{index: 0, delta: {tool_calls: [{index: 2, id: call_3, type: function, function: {name: get_weather, arguments: '{"city":'}}]}, finish_reason: null}]}
    - {error: {type: server_error, code: null, param: null, message: The server had an error.}}
