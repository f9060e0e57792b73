tier: extended
why: Claude Code defers most tools, and answers the model's search with a reference to one. The tool must be on offer, and the search must keep its answer.
source: Authored in the shape of Claude Code's requests.
about: [tool.definition, tool.schema]
tags: [claude-code]
models: {messages: claude-opus-5-6}
request:
  messages:
    max_tokens: 4096
    messages:
      - {role: user, content: Plot last week's rainfall.}
      - role: assistant
        content: [{type: tool_use, id: toolu_01Fz3k, name: find_tools, input: {query: "select:draw_chart"}}]
      - role: user
        content:
          - {type: tool_result, tool_use_id: toolu_01Fz3k, content: [{type: tool_reference, tool_name: draw_chart}]}
          - {type: text, text: It is ready for use.}
    tools:
      - name: find_tools
        description: Loads tools by their names.
        input_schema: {type: object, properties: {query: {type: string}}, required: [query]}
      - name: draw_chart
        description: Draws a bar chart.
        input_schema: {type: object, properties: {values: {type: array, items: {type: number}}}, required: [values]}
        defer_loading: true
