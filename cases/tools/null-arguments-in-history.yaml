tier: extended
why: A client sends back the `null` that its host wrote for a call without arguments.
source: Recording 95ebb95ce68e, of Groq.
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_1, type: function, function: {name: get_weather, arguments: "null"}}]
      - {role: tool, tool_call_id: call_1, content: Snow.}
    tools: [{type: function, function: {name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}}]
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - {type: function_call, call_id: call_1, name: get_weather, arguments: "null"}
      - {type: function_call_output, call_id: call_1, output: Snow.}
    tools:
      - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
