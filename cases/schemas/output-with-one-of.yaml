tier: extended
why: Messages refuses `oneOf`, and `anyOf` beside a `type`, in an output schema.
source: Anthropic's page on the schema rules of structured outputs.
about: [output.schema]
request:
  gemini:
    contents: [{role: user, parts: [{text: Describe Oslo.}]}]
    generationConfig:
      responseMimeType: application/json
      responseJsonSchema:
        type: object
        properties:
          size: {oneOf: [{type: string}, {type: integer}]}
          founded: {type: string, anyOf: [{type: string, format: date}, {type: string, enum: [unknown]}]}
        required: [size, founded]
        additionalProperties: false
  interactions:
    input: [{type: user_input, content: [{type: text, text: Describe Oslo.}]}]
    response_format:
      type: text
      mime_type: application/json
      schema:
        type: object
        properties:
          size: {oneOf: [{type: string}, {type: integer}]}
          founded: {type: string, anyOf: [{type: string, format: date}, {type: string, enum: [unknown]}]}
        required: [size, founded]
        additionalProperties: false
