tier: extended
why: Gemini's own dialect has numbers as strings, and says `nullable` beside enums, unions and references.
source: The providers' SDK types.
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            parameters:
              type: OBJECT
              description: null
              properties:
                level: {type: INTEGER, format: enum, enum: ["1", "2"]}
                unit: {type: STRING, enum: [C, F], nullable: true}
                place: {anyOf: [{type: STRING}, {type: INTEGER}], nullable: true}
                near: {ref: "#/defs/Place", nullable: true}
                note: {type: TYPE_UNSPECIFIED}
                days: {type: ARRAY, items: {type: STRING}, minItems: "1", example: [Monday]}
              defs: {Place: {type: STRING}}
