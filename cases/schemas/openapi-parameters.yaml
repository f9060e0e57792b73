tier: extended
why: Gemini's own schema has upper-case types, nullable and counts as strings, none of it JSON Schema.
source: The providers' SDK types.
about: [tool.schema]
variations: every
request:
  gemini:
    contents: [{role: user, parts: [{text: File the report.}]}]
    tools:
      - functionDeclarations:
          - name: file_report
            description: Files a report.
            parameters:
              type: OBJECT
              properties:
                title: {type: STRING}
                note: {type: STRING, nullable: true}
                pages: {type: ARRAY, items: {type: INTEGER}, maxItems: "5"}
              required: [title]
