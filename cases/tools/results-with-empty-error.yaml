tier: extended
why: An `error` that is false or empty is no failure.
source: google-genai `FunctionResponse.response` is any object.
variations: none
request:
  gemini:
    contents:
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
          - {functionCall: {name: get_weather, args: {city: Oslo}}}
      - role: user
        parts:
          - {functionResponse: {name: get_weather, response: {sky: Snow., error: false}}}
          - {functionResponse: {name: get_weather, response: {sky: Rain., error: ''}}}
    tools:
      - {functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]}
