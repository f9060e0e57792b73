tier: extended
why: A custom tool's input may be empty, and is then no empty object.
source: The providers' SDK types.
request:
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - {type: custom_tool_call, call_id: call_1, name: run_sql, input: ''}
      - {type: custom_tool_call_output, call_id: call_1, output: Nothing ran.}
    tools: [{type: custom, name: run_sql}]
