tier: extended
why: An exclusive bound is not an inclusive one, and Gemini's parameters field refuses it.
source: https://github.com/router-for-me/CLIProxyAPI/pull/1542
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
            properties: {weight: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 100}}
            required: [weight]
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties: {weight: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 100}}
          required: [weight]
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema:
          type: object
          properties: {weight: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 100}}
          required: [weight]
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties: {weight: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 100}}
              required: [weight]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties: {weight: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 100}}
          required: [weight]
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json: {type: object, properties: {weight: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 100}}, required: [weight]}
