tier: extended
why: With its newest models Codex has no `tools` field. The tools open the input, in namespaces, and the main one takes a script as free text.
source: Authored in the shape of Codex's requests.
about: [tool.definition, tool.schema]
tags: [codex]
request:
  responses:
    store: false
    tool_choice: auto
    parallel_tool_calls: false
    input:
      - type: additional_tools
        role: developer
        tools:
          - type: namespace
            name: functions
            description: The usual ones.
            tools:
              - {type: custom, name: run_script, description: Runs a script that can call other tools.}
              - {type: function, name: pause, strict: false, parameters: {type: object, properties: {seconds: {type: number}}}}
      - {type: message, role: developer, content: [{type: input_text, text: You tidy up repositories.}]}
      - {type: message, role: user, content: [{type: input_text, text: Which licence does this use?}]}
      - {type: custom_tool_call, call_id: call_8Qn2, namespace: functions, name: run_script, input: 'show(open("LICENSE"))'}
      - {type: custom_tool_call_output, call_id: call_8Qn2, output: [{type: input_text, text: Done.}, {type: input_text, text: ISC}]}
