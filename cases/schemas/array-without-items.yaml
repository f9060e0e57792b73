tier: extended
why: An array of anything is valid JSON Schema, and must not become an array of strings.
source: https://github.com/weave-os/router/pull/83
about: [tool.schema]
faults: [gemini-shape-rejected]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema: {type: object, properties: {values: {type: array}}, required: [values]}
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema: {type: object, properties: {values: {type: array}}, required: [values]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {values: {type: array}}, required: [values]}
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema: {json: {type: object, properties: {values: {type: array}}, required: [values]}}
