tier: extended
why: Arguments cut by the output limit stay in the history, and must not crash or pass as empty.
source: The providers' SDK types.
about: [tool.call, tool.result]
request:
  chat:
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Os'}}]
      - {role: tool, tool_call_id: call_a1, content: The arguments are not valid JSON.}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Os'}
      - {type: function_call_output, call_id: call_a1, output: The arguments are not valid JSON.}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
