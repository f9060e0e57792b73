tier: core
why: A client that asks for structured output parses the answer without looking.
source: https://github.com/router-for-me/CLIProxyAPI/issues/4802
about: [output.json, output.schema]
variations: every
faults: [structured-output-dropped]
request:
  chat:
    messages: [{role: user, content: Describe Oslo.}]
    response_format:
      type: json_schema
      json_schema:
        name: answer
        schema:
          type: object
          properties: {name: {type: string}, population: {type: integer}}
          required: [name, population]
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
          properties: {name: {type: string}, population: {type: integer}}
          required: [name, population]
          additionalProperties: false
        strict: true
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Describe Oslo.}]
    output_config:
      format:
        type: json_schema
        schema:
          type: object
          properties: {name: {type: string}, population: {type: integer}}
          required: [name, population]
          additionalProperties: false
  gemini:
    contents: [{role: user, parts: [{text: Describe Oslo.}]}]
    generationConfig:
      responseMimeType: application/json
      responseJsonSchema:
        type: object
        properties: {name: {type: string}, population: {type: integer}}
        required: [name, population]
        additionalProperties: false
  interactions:
    input: [{type: user_input, content: [{type: text, text: Describe Oslo.}]}]
    response_format:
      type: text
      mime_type: application/json
      schema:
        type: object
        properties: {name: {type: string}, population: {type: integer}}
        required: [name, population]
        additionalProperties: false
  converse:
    messages: [{role: user, content: [{text: Describe Oslo.}]}]
    outputConfig:
      textFormat:
        type: json_schema
        structure:
          jsonSchema:
            schema: "{\"type\": \"object\", \"properties\": {\"name\": {\"type\": \"string\"}, \"population\": {\"type\": \"integer\"}}, \"required\": [\"name\", \"population\"], \"additionalProperties\": false}"
