tier: extended
why: An argument called pattern or type is not a keyword, and must survive cleaning.
source: https://github.com/diegosouzapw/OmniRoute/pull/4339
about: [tool.schema]
faults: [property-taken-for-keyword]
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
              pattern: {type: string}
              type: {type: string}
              title: {type: string}
              default: {type: string}
              format: {type: string}
              properties: {type: string}
              additionalProperties: {type: string}
            required: [pattern, title]
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            pattern: {type: string}
            type: {type: string}
            title: {type: string}
            default: {type: string}
            format: {type: string}
            properties: {type: string}
            additionalProperties: {type: string}
          required: [pattern, title]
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
            pattern: {type: string}
            type: {type: string}
            title: {type: string}
            default: {type: string}
            format: {type: string}
            properties: {type: string}
            additionalProperties: {type: string}
          required: [pattern, title]
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties:
                pattern: {type: string}
                type: {type: string}
                title: {type: string}
                default: {type: string}
                format: {type: string}
                properties: {type: string}
                additionalProperties: {type: string}
              required: [pattern, title]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            pattern: {type: string}
            type: {type: string}
            title: {type: string}
            default: {type: string}
            format: {type: string}
            properties: {type: string}
            additionalProperties: {type: string}
          required: [pattern, title]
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
                  pattern: {type: string}
                  type: {type: string}
                  title: {type: string}
                  default: {type: string}
                  format: {type: string}
                  properties: {type: string}
                  additionalProperties: {type: string}
                required: [pattern, title]
