tier: extended
why: A client that asks for strict calls does not validate them itself.
source: https://github.com/Wei-Shaw/sub2api/issues/3221
about: [tool.strict, tool.schema]
faults: [strict-default-flipped]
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
            properties: {title: {type: string}}
            required: [title]
            additionalProperties: false
          strict: true
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {title: {type: string}}, required: [title], additionalProperties: false}
        strict: true
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema:
          type: object
          properties: {title: {type: string}}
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
              json: {type: object, properties: {title: {type: string}}, required: [title], additionalProperties: false}
            strict: true
