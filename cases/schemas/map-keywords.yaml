tier: extended
why: Schemas for maps use keywords that Gemini's parameters field refuses at any depth.
source: https://github.com/router-for-me/CLIProxyAPI/pull/43
about: [tool.schema]
faults: [gemini-keyword-rejected]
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
              rows:
                type: array
                items: {type: object, propertyNames: {pattern: "^[a-z]+$"}, patternProperties: {"^x": {type: string}}}
            required: [rows]
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            rows:
              type: array
              items: {type: object, propertyNames: {pattern: "^[a-z]+$"}, patternProperties: {"^x": {type: string}}}
          required: [rows]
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
            rows:
              type: array
              items: {type: object, propertyNames: {pattern: "^[a-z]+$"}, patternProperties: {"^x": {type: string}}}
          required: [rows]
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties:
                rows:
                  type: array
                  items: {type: object, propertyNames: {pattern: "^[a-z]+$"}, patternProperties: {"^x": {type: string}}}
              required: [rows]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            rows:
              type: array
              items: {type: object, propertyNames: {pattern: "^[a-z]+$"}, patternProperties: {"^x": {type: string}}}
          required: [rows]
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json: {type: object, properties: {rows: {type: array, items: {type: object, propertyNames: {pattern: "^[a-z]+$"}, patternProperties: {"^x": {type: string}}}}}, required: [rows]}
