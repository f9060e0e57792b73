tier: core
why: A tool without parameters is still a tool, and its empty arguments are still an object.
source: https://github.com/agentgateway/agentgateway/pull/3002
about: [tool.call, tool.result, tool.definition]
variations: every
faults: [zero-argument-call]
request:
  chat:
    messages:
      - {role: user, content: "Which rooms are free?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: list_rooms, arguments: "{}"}}]
      - {role: tool, tool_call_id: call_a1, content: Room 4}
    tools:
      - type: function
        function: {name: list_rooms, description: Lists the free rooms., parameters: {type: object, properties: {}}}
  responses:
    input:
      - {role: user, content: "Which rooms are free?"}
      - {type: function_call, call_id: call_a1, name: list_rooms, arguments: "{}"}
      - {type: function_call_output, call_id: call_a1, output: Room 4}
    tools:
      - type: function
        name: list_rooms
        description: Lists the free rooms.
        parameters: {type: object, properties: {}}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "Which rooms are free?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: list_rooms, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: Room 4}]}
    tools: [{name: list_rooms, description: Lists the free rooms., input_schema: {type: object, properties: {}}}]
  gemini:
    contents:
      - {role: user, parts: [{text: "Which rooms are free?"}]}
      - {role: model, parts: [{functionCall: {name: list_rooms, args: {}}, thoughtSignature: skip_thought_signature_validator}]}
      - {role: user, parts: [{functionResponse: {name: list_rooms, response: {output: Room 4}}}]}
    tools:
      - functionDeclarations:
          - {name: list_rooms, description: Lists the free rooms., parametersJsonSchema: {type: object, properties: {}}}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "Which rooms are free?"}]}
      - {type: function_call, id: call_a1, name: list_rooms, arguments: {}}
      - {type: function_result, call_id: call_a1, name: list_rooms, result: Room 4}
    tools:
      - type: function
        name: list_rooms
        description: Lists the free rooms.
        parameters: {type: object, properties: {}}
  converse:
    messages:
      - {role: user, content: [{text: "Which rooms are free?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: list_rooms, input: {}}}]}
      - {role: user, content: [{toolResult: {toolUseId: call_a1, content: [{text: Room 4}]}}]}
    toolConfig:
      tools:
        - toolSpec:
            name: list_rooms
            description: Lists the free rooms.
            inputSchema: {json: {type: object, properties: {}}}
