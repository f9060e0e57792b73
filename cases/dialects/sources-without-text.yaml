tier: extended
why: OpenRouter lists the pages that it found, even where the model only calls a tool.
source: OpenRouter's additions to Chat.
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
          annotations:
            - type: url_citation
              url_citation: {url: 'https://example.com/oslo', title: Oslo, start_index: 0, end_index: 0}
          tool_calls:
            - id: call_1
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
        finish_reason: tool_calls
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
