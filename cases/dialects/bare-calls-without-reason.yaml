tier: extended
why: Where no reason is given, a call without arguments or of a custom tool is awaited.
source: Recordings 7880c5e11933 and 18c04eaedfdd, which have no finish reason.
variations: none
departs: [chat.schema, chat.stream.finish-missing]
request:
  responses:
    input: "How is the weather in Oslo?"
    tools:
      - {type: function, name: get_time, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
      - {type: custom, name: run_sql}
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
            - {id: call_1, type: function, function: {name: get_time, arguments: ''}}
            - {id: call_2, type: custom, custom: {name: run_sql, input: SELECT 1}}
        finish_reason: null
    usage: {prompt_tokens: 28, completion_tokens: 9, total_tokens: 37}
