tier: extended
why: A client may give a turn of results the role `tool`, as in Chat.
source: The README of google-genai, though its types name only `user` and `model`.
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
