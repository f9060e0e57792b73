tier: extended
why: Most Gemini clients give the output schema in the OpenAPI dialect.
source: https://github.com/router-for-me/CLIProxyAPI/issues/5280
about: [output.json, output.schema]
faults: [structured-output-dropped]
request:
  gemini:
    contents: [{role: user, parts: [{text: Describe Oslo.}]}]
    generationConfig:
      responseMimeType: application/json
      responseSchema:
        type: OBJECT
        properties: {name: {type: STRING}, population: {type: INTEGER}}
        required: [name, population]
