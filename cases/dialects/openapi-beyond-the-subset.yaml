tier: extended
why: Clients of gateways write JSON Schema where Gemini has its OpenAPI subset.
source: The providers' SDK types, which it breaks.
refusable: true
variations: none
departs: [gemini.schema.unknown-field]
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            parameters:
              type: OBJECT
              properties:
                one: {oneOf: [{type: STRING}, {type: INTEGER}]}
                all: {allOf: [{type: STRING}]}
                pair: {type: ARRAY, items: {type: STRING}, prefixItems: [{type: NUMBER}]}
                other: {not: {type: STRING}}
                nothing: {const: null}
