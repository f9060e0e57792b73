tier: extended
why: Codex announces new permissions in a developer message in mid-conversation.
source: Authored in the shape of Codex's requests.
about: [instruction, text]
faults: [mid-system-lost]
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
      - type: message
        role: assistant
        content: [{type: output_text, text: I need the network to install pytest.}]
        phase: final_answer
      - {type: message, role: developer, content: [{type: input_text, text: The network is now allowed.}]}
      - {type: message, role: user, content: [{type: input_text, text: Go on.}]}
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
