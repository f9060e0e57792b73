tier: extended
why: An enforced output schema must stay enforced.
source: https://github.com/decolua/9router/pull/2783
about: [output.strict, output.schema]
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
          properties: {size: {type: string, enum: [town, city]}}
          required: [size]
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
          properties: {size: {type: string, enum: [town, city]}}
          required: [size]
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
          properties: {size: {type: string, enum: [town, city]}}
          required: [size]
          additionalProperties: false
  converse:
    messages: [{role: user, content: [{text: Describe Oslo.}]}]
    outputConfig:
      textFormat:
        type: json_schema
        structure:
          jsonSchema:
            schema: "{\"type\": \"object\", \"properties\": {\"size\": {\"type\": \"string\", \"enum\": [\"town\", \"city\"]}}, \"required\": [\"size\"], \"additionalProperties\": false}"
