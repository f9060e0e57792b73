tier: extended
why: A streamed call without fragments is replayed with empty arguments, which mean an empty object.
source: https://github.com/future-agi/future-agi/issues/2463
about: [tool.call, tool.result]
faults: [zero-argument-call]
request:
  chat:
    messages:
      - {role: user, content: "Which rooms are free?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: list_rooms, arguments: ""}}]
      - {role: tool, tool_call_id: call_a1, content: Room 4}
    tools:
      - type: function
        function: {name: list_rooms, description: Lists the free rooms., parameters: {type: object, properties: {}}}
  responses:
    input:
      - {role: user, content: "Which rooms are free?"}
      - {type: function_call, call_id: call_a1, name: list_rooms, arguments: ""}
      - {type: function_call_output, call_id: call_a1, output: Room 4}
    tools:
      - type: function
        name: list_rooms
        description: Lists the free rooms.
        parameters: {type: object, properties: {}}
        strict: false
