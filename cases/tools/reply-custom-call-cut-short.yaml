tier: extended
why: A custom tool's call that meets the output limit is not complete.
source: The providers' SDK types.
variations: none
request:
  responses:
    input: "How is the weather in Oslo?"
    tools: [{type: custom, name: run_sql}]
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
          tool_calls: [{id: call_1, type: custom, custom: {name: run_sql, input: SELECT na}}]
        finish_reason: length
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
