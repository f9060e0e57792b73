tier: extended
why: A tool has its schema in one of two fields, and the other must not vanish.
source: The providers' SDK types, which it breaks.
variations: none
departs: [gemini.two-schemas]
refusable: true
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            parameters: {type: OBJECT}
            parametersJsonSchema: {type: object, properties: {city: {type: string}}}
