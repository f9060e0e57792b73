tier: extended
why: Generated schemas say optional and tagged values with anyOf, oneOf and const.
source: https://github.com/router-for-me/CLIProxyAPI/pull/43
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
            properties:
              due: {anyOf: [{type: string}, {type: "null"}], default: null}
              target:
                oneOf:
                  - type: object
                    properties: {kind: {const: mail}, address: {type: string}}
                    required: [kind, address]
                  - type: object
                    properties: {kind: {const: print}, copies: {type: integer}}
                    required: [kind, copies]
            required: [target]
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            due: {anyOf: [{type: string}, {type: "null"}], default: null}
            target:
              oneOf:
                - {type: object, properties: {kind: {const: mail}, address: {type: string}}, required: [kind, address]}
                - {type: object, properties: {kind: {const: print}, copies: {type: integer}}, required: [kind, copies]}
          required: [target]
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
            due: {anyOf: [{type: string}, {type: "null"}], default: null}
            target:
              oneOf:
                - {type: object, properties: {kind: {const: mail}, address: {type: string}}, required: [kind, address]}
                - {type: object, properties: {kind: {const: print}, copies: {type: integer}}, required: [kind, copies]}
          required: [target]
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties:
                due: {anyOf: [{type: string}, {type: "null"}], default: null}
                target:
                  oneOf:
                    - type: object
                      properties: {kind: {const: mail}, address: {type: string}}
                      required: [kind, address]
                    - type: object
                      properties: {kind: {const: print}, copies: {type: integer}}
                      required: [kind, copies]
              required: [target]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties:
            due: {anyOf: [{type: string}, {type: "null"}], default: null}
            target:
              oneOf:
                - {type: object, properties: {kind: {const: mail}, address: {type: string}}, required: [kind, address]}
                - {type: object, properties: {kind: {const: print}, copies: {type: integer}}, required: [kind, copies]}
          required: [target]
  converse:
    messages: [{role: user, content: [{text: File the report.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: file_report
            description: Files a report.
            inputSchema:
              json:
                type: object
                properties:
                  due: {anyOf: [{type: string}, {type: "null"}], default: null}
                  target:
                    oneOf:
                      - type: object
                        properties: {kind: {const: mail}, address: {type: string}}
                        required: [kind, address]
                      - type: object
                        properties: {kind: {const: print}, copies: {type: integer}}
                        required: [kind, copies]
                required: [target]
