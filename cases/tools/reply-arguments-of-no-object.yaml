tier: extended
why: A model may write a list as its arguments, which most formats cannot hold.
source: The providers' SDK types.
variations: none
departs: [chat.arguments-not-object]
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
            - id: call_1
              type: function
              function: {name: get_weather, arguments: '["Oslo"]'}
        finish_reason: tool_calls
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
