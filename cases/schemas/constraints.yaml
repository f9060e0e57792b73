tier: extended
why: Constraints that the target takes must not be stripped just in case.
source: https://github.com/envoyproxy/ai-gateway/pull/2472
about: [tool.schema]
faults: [schema-needlessly-stripped]
request:
  chat:
    messages: [{role: user, content: File the report.}]
    tools:
      - type: function
        function:
          name: file_report
          description: Files a report.
          parameters:
            type: object
            properties:
              code: {type: string, pattern: "^[A-Z]{3}$"}
              day: {type: string, format: date}
              copies: {type: integer, minimum: 0, maximum: 9, default: 1}
              tags: {type: array, items: {type: string}, minItems: 1}
            required: [code, day, copies, tags]
            additionalProperties: false
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            code: {type: string, pattern: "^[A-Z]{3}$"}
            day: {type: string, format: date}
            copies: {type: integer, minimum: 0, maximum: 9, default: 1}
            tags: {type: array, items: {type: string}, minItems: 1}
          required: [code, day, copies, tags]
          additionalProperties: false
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema:
          type: object
          properties:
            code: {type: string, pattern: "^[A-Z]{3}$"}
            day: {type: string, format: date}
            copies: {type: integer, minimum: 0, maximum: 9, default: 1}
            tags: {type: array, items: {type: string}, minItems: 1}
          required: [code, day, copies, tags]
          additionalProperties: false
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties:
                code: {type: string, pattern: "^[A-Z]{3}$"}
                day: {type: string, format: date}
                copies: {type: integer, minimum: 0, maximum: 9, default: 1}
                tags: {type: array, items: {type: string}, minItems: 1}
              required: [code, day, copies, tags]
              additionalProperties: false
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            code: {type: string, pattern: "^[A-Z]{3}$"}
            day: {type: string, format: date}
            copies: {type: integer, minimum: 0, maximum: 9, default: 1}
            tags: {type: array, items: {type: string}, minItems: 1}
          required: [code, day, copies, tags]
          additionalProperties: false
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json:
                type: object
                properties:
                  code: {type: string, pattern: "^[A-Z]{3}$"}
                  day: {type: string, format: date}
                  copies: {type: integer, minimum: 0, maximum: 9, default: 1}
                  tags: {type: array, items: {type: string}, minItems: 1}
                required: [code, day, copies, tags]
                additionalProperties: false
