tier: extended
why: Some servers number calls from zero in every reply, and Messages refuses an id twice.
source: https://github.com/Arize-ai/phoenix/pull/11376
about: [tool.call, tool.result]
faults: [minted-id-collision]
request:
  chat:
    messages:
      - {role: user, content: "Check Oslo, then Lima."}
      - role: assistant
        content: null
        tool_calls: [{id: call_0, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}]
      - {role: tool, tool_call_id: call_0, content: "Snow, -3 degrees"}
      - role: assistant
        content: null
        tool_calls: [{id: call_0, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}]
      - {role: tool, tool_call_id: call_0, content: "Fog, 18 degrees"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
