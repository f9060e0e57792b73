tier: extended
why: Older Chat clients use functions and function_call, which have no ids.
source: The providers' SDK types.
about: [tool.definition, tool.call, tool.result]
request:
  chat:
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - {role: assistant, content: null, function_call: {name: get_weather, arguments: '{"city": "Oslo"}'}}
      - {role: function, name: get_weather, content: "Snow, -3 degrees"}
    functions:
      - name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
