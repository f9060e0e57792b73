tier: extended
why: Claude Code reads an image through a tool, whose result holds nothing else.
source: Authored in the shape of Claude Code's requests.
about: [media, tool.call, tool.result]
faults: [tool-result-image-lost]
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
      - {role: user, content: [{type: text, text: Describe the logo.}]}
      - role: assistant
        content: [{type: tool_use, id: toolu_01, name: Read, input: {file_path: "/project/logo.png"}}]
      - role: user
        content:
          - type: tool_result
            tool_use_id: toolu_01
            content:
              - type: image
                source:
                  type: base64
                  media_type: image/png
                  data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
            cache_control: {type: ephemeral}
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
    stream: true
    metadata: {user_id: user_5f2a_session_91c0}
