tier: extended
why: With storage off, a reasoning id without encrypted content refers to nothing.
source: https://github.com/vercel/ai/issues/7543
about: [tool.call, tool.result]
faults: [stateless-item-reference]
departs: [responses.reasoning-not-stored]
request:
  responses:
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - {type: reasoning, id: rs_01, summary: []}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
    store: false
