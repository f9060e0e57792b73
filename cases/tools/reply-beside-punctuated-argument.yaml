tier: extended
why: Anthropic refuses some names of arguments, and the aliases for those must not touch the others.
source: The providers' SDK types.
about: [tool.call]
phases: [response, stream]
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: find
          parameters:
            type: object
            properties: {'filter[id]': {type: string}, limit: {type: integer}}
response:
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: tool_use, id: toolu_1, name: find, input: {limit: 3}}]
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
  converse:
    output: {message: {role: assistant, content: [{toolUse: {toolUseId: toolu_1, name: find, input: {limit: 3}}}]}}
    stopReason: tool_use
    usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}
    metrics: {latencyMs: 412}
