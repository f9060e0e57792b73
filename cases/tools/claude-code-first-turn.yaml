tier: extended
why: Claude Code opens with system blocks, cache markers and generated tool schemas together.
source: Authored in the shape of Claude Code's requests.
about: [instruction, text, tool.definition, tool.schema]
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
          - {type: text, text: Fix the failing test., cache_control: {type: ephemeral}}
    tools:
      - name: Read
        description: Shows a file with line numbers.
        input_schema:
          type: object
          properties:
            file_path: {type: string, description: An absolute path.}
            limit: {type: integer, description: How many lines to show., exclusiveMinimum: 0}
          required: [file_path]
          additionalProperties: false
          $schema: http://json-schema.org/draft-07/schema#
      - name: Grep
        description: Finds lines that match.
        input_schema:
          type: object
          properties:
            pattern: {type: string, description: A regular expression.}
            "-i": {type: boolean, description: Ignore case.}
            output_mode: {type: string, enum: [content, count]}
          required: [pattern]
          additionalProperties: false
          $schema: http://json-schema.org/draft-07/schema#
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
