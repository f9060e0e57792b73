tier: extended
why: A tuple gives a type for each position, with prefixItems.
source: https://github.com/router-for-me/CLIProxyAPI/issues/5959
about: [tool.schema]
faults: [schema-needlessly-stripped]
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
              point:
                type: array
                prefixItems: [{type: string}, {type: number}]
                items: {type: number}
                minItems: 2
                maxItems: 3
            required: [point]
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            point:
              type: array
              prefixItems: [{type: string}, {type: number}]
              items: {type: number}
              minItems: 2
              maxItems: 3
          required: [point]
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
            point:
              type: array
              prefixItems: [{type: string}, {type: number}]
              items: {type: number}
              minItems: 2
              maxItems: 3
          required: [point]
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties:
                point:
                  type: array
                  prefixItems: [{type: string}, {type: number}]
                  items: {type: number}
                  minItems: 2
                  maxItems: 3
              required: [point]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            point:
              type: array
              prefixItems: [{type: string}, {type: number}]
              items: {type: number}
              minItems: 2
              maxItems: 3
          required: [point]
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json: {type: object, properties: {point: {type: array, prefixItems: [{type: string}, {type: number}], items: {type: number}, minItems: 2, maxItems: 3}}, required: [point]}
