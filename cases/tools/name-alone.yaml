tier: extended
why: A tool may have only a name, while Messages requires a schema and an input.
source: https://github.com/BerriAI/litellm/pull/5064
about: [tool.definition, tool.call, tool.result]
faults: [zero-argument-call]
request:
  chat:
    messages:
      - {role: user, content: "Which rooms are free?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: list_rooms, arguments: "{}"}}]
      - {role: tool, tool_call_id: call_a1, content: Room 4}
    tools: [{type: function, function: {name: list_rooms}}]
  gemini:
    contents:
      - {role: user, parts: [{text: "Which rooms are free?"}]}
      - {role: model, parts: [{functionCall: {name: list_rooms}, thoughtSignature: skip_thought_signature_validator}]}
      - {role: user, parts: [{functionResponse: {name: list_rooms, response: {output: Room 4}}}]}
    tools: [{functionDeclarations: [{name: list_rooms}]}]
