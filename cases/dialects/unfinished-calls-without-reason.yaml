tier: extended
why: Where no reason is given, calls are awaited only if their arguments are whole.
source: Recordings 7880c5e11933 and 18c04eaedfdd, which have no finish reason.
variations: none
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
          tool_calls:
            - {id: call_1, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}
            - {id: call_2, type: function, function: {name: get_weather, arguments: '{"city":"Li'}}
        finish_reason: null
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
