tier: extended
why: Only the first of parallel Gemini calls is signed, and the signature must stay on it.
source: https://github.com/diegosouzapw/OmniRoute/pull/9273
about: [signature, tool.call, tool.result]
faults: [thought-signature-lost]
request:
  gemini:
    contents:
      - {role: user, parts: [{text: Compare the weather in Oslo and Lima.}]}
      - role: model
        parts:
          - functionCall: {name: get_weather, args: {city: Oslo}}
            thoughtSignature: YXV0aG9yZWQgc2lnbmF0dXJlOiBnZW1pbmk=
          - {functionCall: {name: get_weather, args: {city: Lima}}}
      - role: user
        parts:
          - {functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}
          - {functionResponse: {name: get_weather, response: {output: "Fog, 18 degrees"}}}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Compare the weather in Oslo and Lima.}]}
      - {type: thought, signature: YXV0aG9yZWQgc2lnbmF0dXJlOiBnZW1pbmk=}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: function_call, id: call_b2, name: get_weather, arguments: {city: Lima}}
      - {type: function_result, call_id: call_a1, name: get_weather, result: "Snow, -3 degrees"}
      - {type: function_result, call_id: call_b2, name: get_weather, result: "Fog, 18 degrees"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
