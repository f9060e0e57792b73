tier: extended
why: Messages refuses these ids, and replacing their punctuation makes them equal.
source: https://github.com/BerriAI/litellm/issues/21114
about: [tool.call, tool.result]
faults: [tool-id-illegal]
request:
  chat:
    messages:
      - {role: user, content: Compare the weather in Oslo and Lima.}
      - role: assistant
        content: null
        tool_calls:
          - id: functions.get_weather:0
            type: function
            function: {name: get_weather, arguments: '{"city": "Oslo"}'}
          - id: functions.get_weather|0
            type: function
            function: {name: get_weather, arguments: '{"city": "Lima"}'}
      - {role: tool, tool_call_id: "functions.get_weather:0", content: "Snow, -3 degrees"}
      - {role: tool, tool_call_id: "functions.get_weather|0", content: "Fog, 18 degrees"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    input:
      - {role: user, content: Compare the weather in Oslo and Lima.}
      - {type: function_call, call_id: "functions.get_weather:0", name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call, call_id: "functions.get_weather|0", name: get_weather, arguments: '{"city": "Lima"}'}
      - {type: function_call_output, call_id: "functions.get_weather:0", output: "Snow, -3 degrees"}
      - {type: function_call_output, call_id: "functions.get_weather|0", output: "Fog, 18 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Compare the weather in Oslo and Lima.}]}
      - {type: function_call, id: "functions.get_weather:0", name: get_weather, arguments: {city: Oslo}}
      - {type: function_call, id: "functions.get_weather|0", name: get_weather, arguments: {city: Lima}}
      - {type: function_result, call_id: "functions.get_weather:0", name: get_weather, result: "Snow, -3 degrees"}
      - {type: function_result, call_id: "functions.get_weather|0", name: get_weather, result: "Fog, 18 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
