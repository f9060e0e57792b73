tier: extended
why: Some servers name their call `call_0` on every turn, and Messages refuses an id that a conversation has used.
source: Anthropic's error "`tool_use` ids must be unique".
about: [tool.call]
phases: [response, stream]
models: {chat: qwen3}
next_turn: {echo: everything}
request:
  chat:
    messages:
      - {role: user, content: 'What is the weather in Oslo?'}
      - role: assistant
        content: null
        tool_calls: [{id: call_0, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}]
      - {role: tool, tool_call_id: call_0, content: '{"sky": "snow", "degrees": -3, "alerts": []}'}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    input:
      - {role: user, content: 'What is the weather in Oslo?'}
      - {type: function_call, call_id: call_0, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call_output, call_id: call_0, output: '{"sky": "snow", "degrees": -3, "alerts": []}'}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: 'What is the weather in Oslo?'}
      - {role: assistant, content: [{type: tool_use, id: call_0, name: get_weather, input: {city: Oslo}}]}
      - role: user
        content: [{type: tool_result, tool_use_id: call_0, content: '{"sky": "snow", "degrees": -3, "alerts": []}'}]
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: 'What is the weather in Oslo?'}]}
      - {type: function_call, id: call_0, name: get_weather, arguments: {city: Oslo}}
      - {type: function_result, call_id: call_0, name: get_weather, result: {sky: snow, degrees: -3, alerts: []}}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
response:
  chat:
    id: chatcmpl-Zk3vQ8pLw2Xn7R
    object: chat.completion
    created: 1790000000
    model: qwen3
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          tool_calls: [{id: call_0, type: function, function: {name: get_weather, arguments: '{"city":"Lima"}'}}]
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 31, completion_tokens: 9, total_tokens: 40}
stream:
  chat:
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_0, type: function, function: {name: get_weather, arguments: ''}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":"Lima"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-Zk3vQ8pLw2Xn7R, object: chat.completion.chunk, created: 1790000000, model: qwen3, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - '[DONE]'
