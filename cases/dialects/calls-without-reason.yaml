tier: extended
why: A whole reply of calls may lack its finish reason.
source: Recording 7880c5e11933 is a stream that does.
phases: [response]
about: [tool.call]
departs: [chat.schema, chat.stream.finish-missing]
response:
  chat:
    id: chatcmpl-7Qx
    created: 1790000000
    model: gpt-5.2
    object: chat.completion
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          tool_calls: [{id: call_1, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]
        finish_reason: null
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
