tier: extended
why: A call of the client's own tool search returns as that tool's item.
source: The providers' SDK types.
variations: none
request:
  responses:
    input: "How is the weather in Oslo?"
    tools:
      - type: tool_search
        execution: client
        description: Finds tools.
        parameters: {type: object, properties: {query: {type: string}}, required: [query]}
response:
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: tool_use, id: toolu_1, name: predefined.tool_search, input: {query: weather}}]
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
