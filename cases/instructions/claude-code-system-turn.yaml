tier: extended
why: Claude Code describes the machine in a system turn after the user's first, and sets that turn's effort there. Its thoughts come back as signatures alone.
source: Authored in the shape of Claude Code's requests.
about: [instruction]
tags: [claude-code]
models: {messages: claude-opus-5-6}
request:
  messages:
    max_tokens: 32000
    system: [{type: text, text: You tidy up repositories.}]
    thinking: {type: adaptive, display: omitted}
    output_config: {effort: medium}
    context_management: {edits: [{type: clear_thinking_20251015, keep: all}]}
    messages:
      - {role: user, content: Which licence does this use?}
      - {role: system, content: The folder is /srv/atlas on Linux., output_config: {effort: medium}}
      - role: assistant
        content:
          - {type: thinking, thinking: "", signature: RXFVQkNrZ0lCeEFCR0FJcVFHbGljZW5jZQ==}
          - {type: tool_use, id: toolu_01Lc8w, name: open_file, input: {path: LICENSE}}
      - {role: user, content: [{type: tool_result, tool_use_id: toolu_01Lc8w, content: ISC}]}
    tools:
      - {name: open_file, input_schema: {type: object, properties: {path: {type: string}}, required: [path]}}
