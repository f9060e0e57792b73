tier: extended
why: A model writes properties in the schema's order, so reasoning that is moved after the answer is wasted.
source: The pages of OpenAI, Anthropic and Google on structured outputs.
about: [output.schema]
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
            working: {type: string}
            doubts:
              type: object
              properties: {major: {type: string}, lesser: {type: string}}
              required: [major, lesser]
              additionalProperties: false
            answer: {type: string}
          required: [working, doubts, answer]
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
          properties:
            working: {type: string}
            doubts:
              type: object
              properties: {major: {type: string}, lesser: {type: string}}
              required: [major, lesser]
              additionalProperties: false
            answer: {type: string}
          required: [working, doubts, answer]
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
          properties:
            working: {type: string}
            doubts:
              type: object
              properties: {major: {type: string}, lesser: {type: string}}
              required: [major, lesser]
              additionalProperties: false
            answer: {type: string}
          required: [working, doubts, answer]
          additionalProperties: false
  gemini:
    contents: [{role: user, parts: [{text: Describe Oslo.}]}]
    generationConfig:
      responseMimeType: application/json
      responseJsonSchema:
        type: object
        properties:
          working: {type: string}
          doubts:
            type: object
            properties: {major: {type: string}, lesser: {type: string}}
            required: [major, lesser]
            additionalProperties: false
          answer: {type: string}
        required: [working, doubts, answer]
        additionalProperties: false
  interactions:
    input: [{type: user_input, content: [{type: text, text: Describe Oslo.}]}]
    response_format:
      type: text
      mime_type: application/json
      schema:
        type: object
        properties:
          working: {type: string}
          doubts:
            type: object
            properties: {major: {type: string}, lesser: {type: string}}
            required: [major, lesser]
            additionalProperties: false
          answer: {type: string}
        required: [working, doubts, answer]
        additionalProperties: false
  converse:
    messages: [{role: user, content: [{text: Describe Oslo.}]}]
    outputConfig:
      textFormat:
        type: json_schema
        structure:
          jsonSchema:
            schema: "{\"type\": \"object\", \"properties\": {\"working\": {\"type\": \"string\"}, \"doubts\": {\"type\": \"object\", \"properties\": {\"major\": {\"type\": \"string\"}, \"lesser\": {\"type\": \"string\"}}, \"required\": [\"major\", \"lesser\"], \"additionalProperties\": false}, \"answer\": {\"type\": \"string\"}}, \"required\": [\"working\", \"doubts\", \"answer\"], \"additionalProperties\": false}"
