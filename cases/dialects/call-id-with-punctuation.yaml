tier: extended
why: Kimi's call ids hold a dot and a colon, which a Messages client may not send back as they are.
source: https://github.com/BerriAI/litellm/issues/21114
about: [tool.call]
faults: [tool-id-illegal]
models: {chat: moonshotai/kimi-k2}
next_turn: {echo: standard}
response:
  chat:
    id: chatcmpl-ZZVOfeGwoAXHcQ
    object: chat.completion
    created: 1790000000
    model: moonshotai/kimi-k2
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          refusal: null
          tool_calls:
            - id: functions.get_weather:0
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
            - id: functions.get_weather:1
              type: function
              function: {name: get_weather, arguments: '{"city":"Lima"}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 75, completion_tokens: 25, total_tokens: 100}
stream:
  chat:
    - {id: chatcmpl-ZZVOfeGwoAXHcQ, object: chat.completion.chunk, created: 1790000000, model: moonshotai/kimi-k2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: "functions.get_weather:0", type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZZVOfeGwoAXHcQ, object: chat.completion.chunk, created: 1790000000, model: moonshotai/kimi-k2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city"'}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZZVOfeGwoAXHcQ, object: chat.completion.chunk, created: 1790000000, model: moonshotai/kimi-k2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: ':"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZZVOfeGwoAXHcQ, object: chat.completion.chunk, created: 1790000000, model: moonshotai/kimi-k2, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: "functions.get_weather:1", type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZZVOfeGwoAXHcQ, object: chat.completion.chunk, created: 1790000000, model: moonshotai/kimi-k2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"city"'}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZZVOfeGwoAXHcQ, object: chat.completion.chunk, created: 1790000000, model: moonshotai/kimi-k2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: ':"Lima"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZZVOfeGwoAXHcQ, object: chat.completion.chunk, created: 1790000000, model: moonshotai/kimi-k2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-ZZVOfeGwoAXHcQ, object: chat.completion.chunk, created: 1790000000, model: moonshotai/kimi-k2, choices: [], usage: {prompt_tokens: 75, completion_tokens: 25, total_tokens: 100}}
    - "[DONE]"
