tier: extended
why: Claude Code sends adaptive thinking, an effort and context management with its signed history.
source: Authored in the shape of Claude Code's requests.
about: [reasoning.effort, signature, tool.call, tool.result]
models: {messages: claude-opus-4-6}
tags: [claude-code]
request:
  messages:
    max_tokens: 32000
    system:
      - {type: text, text: You are a coding agent in a terminal.}
      - type: text
        text: "# Project\nThe directory is /project. Run the tests after each change."
        cache_control: {type: ephemeral}
    messages:
      - role: user
        content:
          - {type: text, text: "<system-reminder>\nThe branch is main.\n</system-reminder>"}
          - {type: text, text: Fix the failing test.}
      - role: assistant
        content:
          - type: thinking
            thinking: The test output will show the fault.
            signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBjbGF1ZGU=
          - {type: tool_use, id: toolu_03, name: Bash, input: {command: pytest -q}}
      - role: user
        content:
          - {type: tool_result, tool_use_id: toolu_03, content: "1 failed, 4 passed", cache_control: {type: ephemeral}}
    tools:
      - name: Bash
        description: Runs a command.
        input_schema:
          type: object
          properties: {command: {type: string}, timeout: {type: number, description: In milliseconds., maximum: 600000}}
          required: [command]
          additionalProperties: false
          $schema: http://json-schema.org/draft-07/schema#
    stream: true
    metadata: {user_id: user_5f2a_session_91c0}
    thinking: {type: adaptive}
    output_config: {effort: high}
    context_management: {edits: [{type: clear_thinking_20251015, keep: all}]}
