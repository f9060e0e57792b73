tier: extended
why: Converse takes only short ids of plain characters.
source: https://github.com/BerriAI/litellm/issues/38270
variations: none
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
            - {id: call_1__thought__Eq+/1w==, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}
            - id: call_7777777777777777777777777777777777777777777777777777777777777777
              type: function
              function: {name: get_weather, arguments: '{"city":"Lima"}'}
        finish_reason: tool_calls
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
