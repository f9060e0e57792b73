tier: extended
why: An OpenAPI enum is of texts whatever its type, and `nullable` joins null to it.
source: google-genai `Schema.enum`.
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            parameters:
              type: OBJECT
              properties:
                step: {type: NUMBER, format: enum, enum: ['0.5', '1']}
                unit: {type: STRING, enum: [C, F], nullable: true}
                none: {type: 'NULL', nullable: true}
                days: {type: ARRAY, items: {type: STRING, minLength: '1', maxLength: '9'}, minItems: '1', maxItems: '7'}
                place: {type: OBJECT, properties: {city: {type: STRING}}, minProperties: '1', maxProperties: '2'}
