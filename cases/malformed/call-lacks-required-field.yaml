tier: extended
why: A past call without its arguments is converted or refused, and never dropped.
source: https://github.com/praxis-proxy/ai/pull/868
about: [tool.call, tool.result]
departs: [chat.schema, responses.schema, messages.schema]
refusable: true
variations: none
request:
  chat:
    messages:
      - {role: user, content: "What time is it?"}
      - {role: assistant, content: null, tool_calls: [{id: call_a1, type: function, function: {name: get_time}}]}
      - {role: tool, tool_call_id: call_a1, content: Noon}
  responses:
    input:
      - {role: user, content: "What time is it?"}
      - {type: function_call, call_id: call_a1, name: get_time}
      - {type: function_call_output, call_id: call_a1, output: Noon}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "What time is it?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_time}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: Noon}]}
