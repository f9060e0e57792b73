tier: extended
why: A replayed custom call holds text that is not JSON.
source: https://github.com/BenedictKing/ccx/pull/43
about: [tool.definition, tool.call, tool.result]
faults: [custom-tool-lost]
request:
  chat:
    messages:
      - {role: user, content: Add 2 and 3.}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: custom, custom: {name: calculate, input: "2 + 3"}}]
      - {role: tool, tool_call_id: call_a1, content: "5"}
    tools: [{type: custom, custom: {name: calculate, description: Works out a sum.}}]
  responses:
    input:
      - {role: user, content: Add 2 and 3.}
      - {type: custom_tool_call, call_id: call_a1, name: calculate, input: "2 + 3"}
      - {type: custom_tool_call_output, call_id: call_a1, output: "5"}
    tools: [{type: custom, name: calculate, description: Works out a sum.}]
