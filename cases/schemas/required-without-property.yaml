tier: extended
why: Gemini's parameters field refuses a required name that has no property.
source: https://github.com/NousResearch/hermes-agent/pull/64054
about: [tool.schema]
faults: [gemini-shape-rejected]
request:
  chat:
    messages: [{role: user, content: File the report.}]
    tools:
      - type: function
        function:
          name: file_report
          description: Files a report.
          parameters: {type: object, properties: {title: {type: string}}, required: [title, author]}
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {title: {type: string}}, required: [title, author]}
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema: {type: object, properties: {title: {type: string}}, required: [title, author]}
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema: {type: object, properties: {title: {type: string}}, required: [title, author]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {title: {type: string}}, required: [title, author]}
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema: {json: {type: object, properties: {title: {type: string}}, required: [title, author]}}
