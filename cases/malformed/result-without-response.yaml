tier: extended
why: A result that has no response still answers its call.
source: The providers' SDK types, which it breaks.
variations: none
request:
  gemini:
    contents:
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
      - {role: user, parts: [{functionResponse: {name: get_weather}}]}
    tools:
      - functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]
