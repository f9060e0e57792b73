tier: extended
why: Clients of gateways give Gemini's turns the roles of Chat.
source: The providers' SDK types, which it breaks.
refusable: true
variations: none
request:
  gemini:
    contents:
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}]}
      - {role: tool, parts: [{functionResponse: {name: get_weather, response: {output: Snow.}}}]}
    tools:
      - {functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]}
