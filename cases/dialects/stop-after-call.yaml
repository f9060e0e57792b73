tier: extended
why: Some Chat servers say `stop` after a call, as OpenAI does for a forced one, and the client must still be told to run it.
source: https://github.com/BerriAI/litellm/issues/34692
about: [tool.call, stop.state]
faults: [plain-stop-after-tool-call]
response:
  chat:
    id: chatcmpl-tZX5ShEGpRLYEQ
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
            - id: call_Po5j62roiMZBcfht
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 75, completion_tokens: 13, total_tokens: 88}
stream:
  chat:
    - {id: chatcmpl-tZX5ShEGpRLYEQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_Po5j62roiMZBcfht, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-tZX5ShEGpRLYEQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-tZX5ShEGpRLYEQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-tZX5ShEGpRLYEQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-tZX5ShEGpRLYEQ, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 75, completion_tokens: 13, total_tokens: 88}}
    - "[DONE]"
