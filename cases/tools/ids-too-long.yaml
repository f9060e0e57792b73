tier: extended
why: OpenAI limits the length of a call id, and cutting these makes them equal.
source: https://github.com/BerriAI/litellm/pull/34292
about: [tool.call, tool.result]
faults: [tool-id-illegal]
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: Compare the weather in Oslo and Lima.}
      - role: assistant
        content:
          - type: tool_use
            id: call_0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d_1
            name: get_weather
            input: {city: Oslo}
          - type: tool_use
            id: call_0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d_2
            name: get_weather
            input: {city: Lima}
      - role: user
        content:
          - type: tool_result
            tool_use_id: call_0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d_1
            content: Snow, -3 degrees
          - type: tool_result
            tool_use_id: call_0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d_2
            content: Fog, 18 degrees
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Compare the weather in Oslo and Lima.}]}
      - type: function_call
        id: call_0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d_1
        name: get_weather
        arguments: {city: Oslo}
      - type: function_call
        id: call_0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d_2
        name: get_weather
        arguments: {city: Lima}
      - type: function_result
        call_id: call_0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d_1
        name: get_weather
        result: Snow, -3 degrees
      - type: function_result
        call_id: call_0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d_2
        name: get_weather
        result: Fog, 18 degrees
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
