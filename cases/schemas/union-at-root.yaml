tier: extended
why: Messages and Chat refuse a union at the root of a tool's schema, which MCP servers do send.
source: The providers' SDK types.
about: [tool.schema]
request:
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties: {path: {type: string}, url: {type: string}}
              anyOf: [{required: [path]}, {required: [url]}]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties: {path: {type: string}, url: {type: string}}
          anyOf: [{required: [path]}, {required: [url]}]
