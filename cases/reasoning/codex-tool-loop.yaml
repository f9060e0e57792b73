tier: extended
why: Codex replays encrypted reasoning without its id, then a remark and parallel calls as separate items.
source: Authored in the shape of Codex's requests.
about: [signature, text, tool.call, tool.result]
faults: [assistant-turn-split]
tags: [codex]
request:
  responses:
    instructions: You are a coding agent in a terminal.
    input:
      - {type: message, role: developer, content: [{type: input_text, text: You may write only inside /project.}]}
      - type: message
        role: user
        content: [{type: input_text, text: "<environment_context>\n  <cwd>/project</cwd>\n</environment_context>"}]
      - {type: message, role: user, content: [{type: input_text, text: Fix the failing test.}]}
      - type: reasoning
        summary: [{type: summary_text, text: "**Reading the code**"}]
        content: null
        encrypted_content: YXV0aG9yZWQgc2lnbmF0dXJlOiBvcGVuYWk=
      - type: message
        role: assistant
        content: [{type: output_text, text: I will read the code and run the tests.}]
        phase: commentary
      - {type: function_call, call_id: call_a1, name: shell, arguments: '{"command": ["cat", "cart.py"]}'}
      - {type: function_call, call_id: call_b2, name: shell, arguments: '{"command": ["pytest", "-q"]}'}
      - {type: function_call_output, call_id: call_a1, output: "def total(items):\n    return sum(items[1:])\n"}
      - {type: function_call_output, call_id: call_b2, output: "1 failed, 4 passed"}
    tools:
      - type: function
        name: shell
        description: Runs a command.
        strict: false
        parameters:
          type: object
          properties: {command: {type: array, items: {type: string}}, workdir: {type: string}}
          required: [command]
          additionalProperties: false
    tool_choice: auto
    parallel_tool_calls: true
    reasoning: {effort: medium, summary: auto}
    include: [reasoning.encrypted_content]
    store: false
    stream: true
    prompt_cache_key: thread-91c0
