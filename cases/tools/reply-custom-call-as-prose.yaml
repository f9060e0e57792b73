tier: extended
why: A model may answer a custom tool that became a function with its bare text.
source: The providers' SDK types.
phases: [response, stream]
variations: none
about: [tool.call]
request:
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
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
          tool_calls:
            - {id: call_1, type: function, function: {name: run_sql, arguments: SELECT 1}}
        finish_reason: tool_calls
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
