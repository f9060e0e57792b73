tier: extended
why: Messages allows optional arguments in strict mode, and OpenAI refuses them.
source: The providers' SDK types.
about: [tool.strict, tool.schema]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema:
          type: object
          properties: {title: {type: string}, note: {type: string}}
          required: [title]
          additionalProperties: false
        strict: true
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json: {type: object, properties: {title: {type: string}, note: {type: string}}, required: [title], additionalProperties: false}
            strict: true
