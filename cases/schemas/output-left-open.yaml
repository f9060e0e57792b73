tier: extended
why: Messages demands that every object of an output schema is closed, nested ones too.
source: https://github.com/lfnovo/esperanto/pull/273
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
          properties:
            name: {type: string}
            sights: {type: array, items: {type: object, properties: {title: {type: string}}, required: [title]}}
          required: [name, sights]
        strict: false
  responses:
    input: [{role: user, content: Describe Oslo.}]
    text:
      format:
        type: json_schema
        name: answer
        schema:
          type: object
          properties:
            name: {type: string}
            sights: {type: array, items: {type: object, properties: {title: {type: string}}, required: [title]}}
          required: [name, sights]
        strict: false
  gemini:
    contents: [{role: user, parts: [{text: Describe Oslo.}]}]
    generationConfig:
      responseMimeType: application/json
      responseJsonSchema:
        type: object
        properties:
          name: {type: string}
          sights: {type: array, items: {type: object, properties: {title: {type: string}}, required: [title]}}
        required: [name, sights]
  interactions:
    input: [{type: user_input, content: [{type: text, text: Describe Oslo.}]}]
    response_format:
      type: text
      mime_type: application/json
      schema:
        type: object
        properties:
          name: {type: string}
          sights: {type: array, items: {type: object, properties: {title: {type: string}}, required: [title]}}
        required: [name, sights]
