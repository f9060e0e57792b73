tier: extended
why: Codex edits through a custom tool, whose patch must be replayed to the letter.
source: Authored in the shape of Codex's requests.
about: [tool.call, tool.result]
faults: [custom-tool-lost]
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
      - type: custom_tool_call
        status: completed
        call_id: call_a1
        name: apply_patch
        input: "*** Begin Patch\n*** Update File: cart.py\n@@\n-    return sum(items[1:])\n+    return sum(items)\n*** End Patch"
      - {type: custom_tool_call_output, call_id: call_a1, output: Updated cart.py}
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
      - type: custom
        name: apply_patch
        description: Edits files.
        format:
          type: grammar
          syntax: lark
          definition: "start: \"*** Begin Patch\\n\" LINE+ \"*** End Patch\"\nLINE: /.+\\n/\n"
    tool_choice: auto
    parallel_tool_calls: true
    reasoning: {effort: medium, summary: auto}
    include: [reasoning.encrypted_content]
    store: false
    stream: true
    prompt_cache_key: thread-91c0
