tier: extended
why: Google's Chat endpoint signs a call in extra_content, and Gemini 3 wants that signature back.
source: https://github.com/mpfaffenberger/code_puppy/pull/356
about: [signature, tool.call]
faults: [thought-signature-lost]
models: {chat: gemini-3.5-flash}
next_turn: {echo: everything}
response:
  chat:
    id: chatcmpl-2ZeXxUGxINWfhF
    object: chat.completion
    created: 1790000000
    model: gemini-3.5-flash
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          refusal: null
          tool_calls:
            - id: call_2veTBIipFc5hzv4W
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
              extra_content:
                google:
                  thought_signature: CkQBBhuubokQU3KUWu70njiMrv4z3YMLAYDugA2/6lYC8Z6Oo4XSfoPZ/GirEjXgHRNVH3bP/P1HTxgfHeDkpFXXSDH+YA==
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 91, completion_tokens: 13, total_tokens: 104}
stream:
  chat:
    - {id: chatcmpl-2ZeXxUGxINWfhF, object: chat.completion.chunk, created: 1790000000, model: gemini-3.5-flash, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_2veTBIipFc5hzv4W, type: function, function: {name: get_weather, arguments: ""}, extra_content: {google: {thought_signature: "CkQBBhuubokQU3KUWu70njiMrv4z3YMLAYDugA2/6lYC8Z6Oo4XSfoPZ/GirEjXgHRNVH3bP/P1HTxgfHeDkpFXXSDH+YA=="}}}]}, finish_reason: null}]}
    - {id: chatcmpl-2ZeXxUGxINWfhF, object: chat.completion.chunk, created: 1790000000, model: gemini-3.5-flash, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-2ZeXxUGxINWfhF, object: chat.completion.chunk, created: 1790000000, model: gemini-3.5-flash, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-2ZeXxUGxINWfhF, object: chat.completion.chunk, created: 1790000000, model: gemini-3.5-flash, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-2ZeXxUGxINWfhF, object: chat.completion.chunk, created: 1790000000, model: gemini-3.5-flash, choices: [], usage: {prompt_tokens: 91, completion_tokens: 13, total_tokens: 104}}
    - "[DONE]"
