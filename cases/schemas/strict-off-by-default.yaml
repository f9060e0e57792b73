tier: extended
why: Responses tries strict mode unless told not to, which makes optional arguments required.
source: https://github.com/BerriAI/litellm/pull/36979
about: [tool.strict, tool.strict_default, tool.schema]
faults: [strict-default-flipped]
request:
  chat:
    messages: [{role: user, content: File the report.}]
    tools:
      - type: function
        function:
          name: file_report
          description: Files a report.
          parameters: {type: object, properties: {title: {type: string}, note: {type: string}}, required: [title]}
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {title: {type: string}, note: {type: string}}, required: [title]}
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema: {type: object, properties: {title: {type: string}, note: {type: string}}, required: [title]}
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties: {title: {type: string}, note: {type: string}}
              required: [title]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters: {type: object, properties: {title: {type: string}, note: {type: string}}, required: [title]}
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json: {type: object, properties: {title: {type: string}, note: {type: string}}, required: [title]}
