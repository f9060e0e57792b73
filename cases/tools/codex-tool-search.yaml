tier: extended
why: Codex runs the search for tools itself, and the tool that it finds is defined only in the search's output. The model must still be offered it.
source: Authored in the shape of Codex's requests.
about: [tool.definition, tool.schema]
tags: [codex]
request:
  responses:
    store: false
    client_metadata: {session_id: 0199c3aa-71f2, turn_id: 0199c3aa-7204}
    input:
      - {type: message, role: user, content: [{type: input_text, text: Plot last week's rainfall.}]}
      - {type: tool_search_call, call_id: call_5Ts1, execution: client, status: completed, arguments: {query: charts}}
      - type: tool_search_output
        call_id: call_5Ts1
        execution: client
        status: completed
        tools:
          - type: namespace
            name: charts
            description: Pictures of numbers.
            tools:
              - type: function
                name: draw_bars
                description: Draws a bar chart.
                strict: false
                defer_loading: true
                parameters: {type: object, properties: {values: {type: array, items: {type: number}}}}
    tools:
      - type: tool_search
        execution: client
        description: Finds tools by a few words.
        parameters: {type: object, properties: {query: {type: string}}, required: [query], additionalProperties: false}
