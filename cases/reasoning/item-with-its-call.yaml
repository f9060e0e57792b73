tier: extended
why: OpenAI refuses a stored reasoning item whose following call is gone or has lost its id.
source: https://github.com/vercel/ai/issues/7099
about: [signature, tool.call, tool.result]
faults: [reasoning-item-unpaired]
request:
  responses:
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - type: reasoning
        id: rs_01
        summary: [{type: summary_text, text: "The user wants the weather, so I need the tool."}]
        encrypted_content: YXV0aG9yZWQgc2lnbmF0dXJlOiBvcGVuYWk=
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}', id: fc_01}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
