tier: extended
why: Some servers give a call without arguments an empty string, which other formats must turn into an object.
source: https://github.com/future-agi/future-agi/issues/2463
about: [tool.call]
faults: [zero-argument-call]
response:
  chat:
    id: chatcmpl-T6McmnB2OJdY3d
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          refusal: null
          tool_calls:
            - {id: call_BLg6AA2TlXNQLdru, type: function, function: {name: list_alarms, arguments: ""}}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 93, completion_tokens: 10, total_tokens: 103}
stream:
  chat:
    - {id: chatcmpl-T6McmnB2OJdY3d, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_BLg6AA2TlXNQLdru, type: function, function: {name: list_alarms, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-T6McmnB2OJdY3d, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-T6McmnB2OJdY3d, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 93, completion_tokens: 10, total_tokens: 103}}
    - "[DONE]"
