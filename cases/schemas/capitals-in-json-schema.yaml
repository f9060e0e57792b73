tier: extended
why: A client that builds a JSON Schema from the `Type` of Google's SDK keeps its capitals.
source: The providers' SDK types.
request:
  gemini:
    contents: [{role: user, parts: [{text: "How is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            parametersJsonSchema: {type: OBJECT, properties: {city: {type: STRING}, note: {description: Anything.}}}
