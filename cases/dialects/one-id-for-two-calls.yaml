tier: extended
why: A client keeps results by id, so two calls must not share one.
source: https://github.com/HKUDS/nanobot/pull/3943
phases: [response]
variations: none
departs: [chat.reply-call-id-repeated]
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
            - {id: call_0, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}
            - {id: call_0, type: function, function: {name: get_weather, arguments: '{"city":"Lima"}'}}
        finish_reason: tool_calls
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
