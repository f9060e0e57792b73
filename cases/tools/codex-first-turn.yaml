tier: extended
why: Codex opens with instructions in two places, functions and a custom tool together.
source: Authored in the shape of Codex's requests.
about: [instruction, text, tool.definition, tool.schema]
faults: [system-messages-lost, custom-tool-lost]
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
      - type: function
        name: update_plan
        description: Records the plan.
        strict: false
        parameters:
          type: object
          properties:
            plan:
              type: array
              items:
                type: object
                properties: {step: {type: string}, status: {type: string}}
                required: [step, status]
                additionalProperties: false
          required: [plan]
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
