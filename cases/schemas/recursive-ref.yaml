tier: extended
why: A tree refers to itself, so inlining its references never ends.
source: https://github.com/NousResearch/hermes-agent/issues/99438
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
            properties: {outline: {$ref: "#/$defs/Section"}}
            required: [outline]
            $defs:
              Section:
                type: object
                properties: {heading: {type: string}, sections: {type: array, items: {$ref: "#/$defs/Section"}}}
                required: [heading]
  responses:
    input: [{role: user, content: File the report.}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties: {outline: {$ref: "#/$defs/Section"}}
          required: [outline]
          $defs:
            Section:
              type: object
              properties: {heading: {type: string}, sections: {type: array, items: {$ref: "#/$defs/Section"}}}
              required: [heading]
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: File the report.}]
    tools:
      - name: file_report
        description: Files a report.
        input_schema:
          type: object
          properties: {outline: {$ref: "#/$defs/Section"}}
          required: [outline]
          $defs:
            Section:
              type: object
              properties: {heading: {type: string}, sections: {type: array, items: {$ref: "#/$defs/Section"}}}
              required: [heading]
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parametersJsonSchema:
              type: object
              properties: {outline: {$ref: "#/$defs/Section"}}
              required: [outline]
              $defs:
                Section:
                  type: object
                  properties: {heading: {type: string}, sections: {type: array, items: {$ref: "#/$defs/Section"}}}
                  required: [heading]
  interactions:
    input: [{type: user_input, content: [{type: text, text: File the report.}]}]
    tools:
      - type: function
        name: file_report
        description: Files a report.
        parameters:
          type: object
          properties: {outline: {$ref: "#/$defs/Section"}}
          required: [outline]
          $defs:
            Section:
              type: object
              properties: {heading: {type: string}, sections: {type: array, items: {$ref: "#/$defs/Section"}}}
              required: [heading]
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
                properties: {outline: {"$ref": "#/$defs/Section"}}
                required: [outline]
                "$defs":
                  Section:
                    type: object
                    properties: {heading: {type: string}, sections: {type: array, items: {"$ref": "#/$defs/Section"}}}
                    required: [heading]
