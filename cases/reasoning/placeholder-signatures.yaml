tier: extended
why: A placeholder that a client wrote for Gemini is no signature, in either wording or encoding.
source: Google's guide to thought signatures.
request:
  gemini:
    contents:
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: context_engineering_is_the_way_to_go}]}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: Snow.}}}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: c2tpcF90aG91Z2h0X3NpZ25hdHVyZV92YWxpZGF0b3I=}]}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: Snow.}}}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: Y29udGV4dF9lbmdpbmVlcmluZ19pc190aGVfd2F5X3RvX2dv}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: Snow.}}}]}
    tools:
      - {functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]}
