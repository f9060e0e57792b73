tier: extended
why: A Responses call has two ids, and only call_id pairs it with its output.
source: https://github.com/nodetool-ai/nodetool/pull/4252
about: [tool.call, tool.result]
faults: [item-id-prefix]
request:
  responses:
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - type: function_call
        call_id: call_a1
        name: get_weather
        arguments: '{"city": "Oslo"}'
        id: fc_77e1
        status: completed
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
