tier: extended
why: Turning an integer enum into strings changes the arguments that the client gets.
source: https://github.com/NousResearch/hermes-agent/pull/15082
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
          parameters: {type: object, properties: {priority: {type: integer, enum: [1, 2, 3]}}, required: [priority]}
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {priority: {type: integer, enum: [1, 2, 3]}}, required: [priority]}
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema: {type: object, properties: {priority: {type: integer, enum: [1, 2, 3]}}, required: [priority]}
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties: {priority: {type: integer, enum: [1, 2, 3]}}
              required: [priority]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {priority: {type: integer, enum: [1, 2, 3]}}, required: [priority]}
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json: {type: object, properties: {priority: {type: integer, enum: [1, 2, 3]}}, required: [priority]}
