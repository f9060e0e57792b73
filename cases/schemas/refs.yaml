tier: extended
why: Pydantic puts nested models in $defs, and a reference without them means nothing.
source: https://github.com/vercel/ai/issues/19002
about: [tool.schema]
faults: [schema-refs-dropped]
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
            properties: {origin: {$ref: "#/$defs/Address"}, stops: {type: array, items: {$ref: "#/$defs/Address"}}}
            required: [origin, stops]
            $defs:
              Address:
                type: object
                properties: {street: {type: string}, city: {type: string}}
                required: [street, city]
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties: {origin: {$ref: "#/$defs/Address"}, stops: {type: array, items: {$ref: "#/$defs/Address"}}}
          required: [origin, stops]
          $defs:
            Address:
              type: object
              properties: {street: {type: string}, city: {type: string}}
              required: [street, city]
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema:
          type: object
          properties: {origin: {$ref: "#/$defs/Address"}, stops: {type: array, items: {$ref: "#/$defs/Address"}}}
          required: [origin, stops]
          $defs:
            Address:
              type: object
              properties: {street: {type: string}, city: {type: string}}
              required: [street, city]
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties: {origin: {$ref: "#/$defs/Address"}, stops: {type: array, items: {$ref: "#/$defs/Address"}}}
              required: [origin, stops]
              $defs:
                Address:
                  type: object
                  properties: {street: {type: string}, city: {type: string}}
                  required: [street, city]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties: {origin: {$ref: "#/$defs/Address"}, stops: {type: array, items: {$ref: "#/$defs/Address"}}}
          required: [origin, stops]
          $defs:
            Address:
              type: object
              properties: {street: {type: string}, city: {type: string}}
              required: [street, city]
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
                  origin: {"$ref": "#/$defs/Address"}
                  stops: {type: array, items: {"$ref": "#/$defs/Address"}}
                required: [origin, stops]
                "$defs":
                  Address:
                    type: object
                    properties: {street: {type: string}, city: {type: string}}
                    required: [street, city]
