tier: extended
why: Zod and MCP servers send $schema, and keep shared parts under definitions.
source: https://github.com/BerriAI/litellm/pull/28646
about: [tool.schema]
faults: [schema-refs-dropped]
request:
  chat:
    messages: [{role: user, content: File the report.}]
    tools:
      - type: function
        function:
          name: file_report
          description: Files a report.
          parameters:
            $schema: http://json-schema.org/draft-07/schema#
            type: object
            properties: {origin: {$ref: "#/definitions/Address"}}
            required: [origin]
            definitions:
              Address:
                type: object
                properties: {street: {type: string}, city: {type: string}}
                required: [street, city]
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          $schema: http://json-schema.org/draft-07/schema#
          type: object
          properties: {origin: {$ref: "#/definitions/Address"}}
          required: [origin]
          definitions:
            Address:
              type: object
              properties: {street: {type: string}, city: {type: string}}
              required: [street, city]
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema:
          $schema: http://json-schema.org/draft-07/schema#
          type: object
          properties: {origin: {$ref: "#/definitions/Address"}}
          required: [origin]
          definitions:
            Address:
              type: object
              properties: {street: {type: string}, city: {type: string}}
              required: [street, city]
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              $schema: http://json-schema.org/draft-07/schema#
              type: object
              properties: {origin: {$ref: "#/definitions/Address"}}
              required: [origin]
              definitions:
                Address:
                  type: object
                  properties: {street: {type: string}, city: {type: string}}
                  required: [street, city]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          $schema: http://json-schema.org/draft-07/schema#
          type: object
          properties: {origin: {$ref: "#/definitions/Address"}}
          required: [origin]
          definitions:
            Address:
              type: object
              properties: {street: {type: string}, city: {type: string}}
              required: [street, city]
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json:
                "$schema": "http://json-schema.org/draft-07/schema#"
                type: object
                properties: {origin: {"$ref": "#/definitions/Address"}}
                required: [origin]
                definitions:
                  Address:
                    type: object
                    properties: {street: {type: string}, city: {type: string}}
                    required: [street, city]
