tier: extended
why: Where Gemini calls have ids, the ids pair them and not the order.
source: The providers' SDK types.
about: [tool.call, tool.result]
request:
  gemini:
    contents:
      - {role: user, parts: [{text: Compare the weather in Oslo and Lima.}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}, id: k1}, thoughtSignature: skip_thought_signature_validator}
          - {functionCall: {name: get_weather, args: {city: Lima}, id: k2}}
      - role: user
        parts:
          - {functionResponse: {name: get_weather, response: {output: "Fog, 18 degrees"}, id: k2}}
          - {functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}, id: k1}}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
