tier: extended
why: A list of types is the usual way to allow null.
source: https://github.com/automazeio/vibeproxy/issues/338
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
          parameters: {type: object, properties: {note: {type: [string, "null"]}}, required: [note]}
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {note: {type: [string, "null"]}}, required: [note]}
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema: {type: object, properties: {note: {type: [string, "null"]}}, required: [note]}
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema: {type: object, properties: {note: {type: [string, "null"]}}, required: [note]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {note: {type: [string, "null"]}}, required: [note]}
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema: {json: {type: object, properties: {note: {type: [string, "null"]}}, required: [note]}}
