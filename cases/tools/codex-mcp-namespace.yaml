tier: extended
why: Codex offers an MCP server as a namespace, beside its own tools and a web search.
source: Authored in the shape of Codex's requests.
about: [tool.definition, tool.call, tool.result]
faults: [namespace-tool-lost]
tags: [codex]
request:
  responses:
    instructions: You are a coding agent in a terminal.
    input:
      - {type: message, role: developer, content: [{type: input_text, text: You may write only inside /project.}]}
      - type: message
        role: user
        content: [{type: input_text, text: "<environment_context>\n  <cwd>/project</cwd>\n</environment_context>"}]
      - {type: message, role: user, content: [{type: input_text, text: Read ticket 12.}]}
      - {type: function_call, call_id: call_a1, name: get_ticket, arguments: '{"number": 12}', namespace: mcp__tracker}
      - {type: function_call_output, call_id: call_a1, output: The cart total skips the first item.}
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
      - type: namespace
        name: mcp__tracker
        description: The ticket tracker.
        tools:
          - type: function
            name: get_ticket
            description: Shows a ticket.
            strict: false
            parameters: {type: object, properties: {number: {type: integer}}, required: [number]}
      - {type: web_search}
    tool_choice: auto
    parallel_tool_calls: true
    reasoning: {effort: medium, summary: auto}
    include: [reasoning.encrypted_content]
    store: false
    stream: true
    prompt_cache_key: thread-91c0
