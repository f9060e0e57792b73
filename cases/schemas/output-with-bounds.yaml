tier: extended
why: Messages refuses numeric bounds in an output schema, so their loss has to be told.
source: https://github.com/ENTERPILOT/GoModel/pull/963
about: [output.schema]
faults: [strict-schema-left-open]
request:
  chat:
    messages: [{role: user, content: Describe Oslo.}]
    response_format:
      type: json_schema
      json_schema:
        name: answer
        schema:
          type: object
          properties: {rating: {type: integer, minimum: 1, maximum: 5}}
          required: [rating]
          additionalProperties: false
        strict: true
  responses:
    input: [{role: user, content: Describe Oslo.}]
    text:
      format:
        type: json_schema
        name: answer
        schema:
          type: object
          properties: {rating: {type: integer, minimum: 1, maximum: 5}}
          required: [rating]
          additionalProperties: false
        strict: true
  gemini:
    contents: [{role: user, parts: [{text: Describe Oslo.}]}]
    generationConfig:
      responseMimeType: application/json
      responseJsonSchema:
        type: object
        properties: {rating: {type: integer, minimum: 1, maximum: 5}}
        required: [rating]
        additionalProperties: false
  interactions:
    input: [{type: user_input, content: [{type: text, text: Describe Oslo.}]}]
    response_format:
      type: text
      mime_type: application/json
      schema:
        type: object
        properties: {rating: {type: integer, minimum: 1, maximum: 5}}
        required: [rating]
        additionalProperties: false
