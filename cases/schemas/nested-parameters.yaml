tier: core
why: Real tools take lists, enums, nested objects and optional arguments.
source: The providers' SDK types.
about: [tool.schema]
request:
  chat:
    messages: [{role: user, content: Book a table for two.}]
    tools:
      - type: function
        function:
          name: book_table
          description: Books a table.
          parameters:
            type: object
            properties:
              guests:
                type: array
                items: {type: object, properties: {name: {type: string}, age: {type: integer}}, required: [name]}
              area: {type: string, enum: [inside, terrace], description: Where to sit.}
              budget: {type: number}
              quiet: {type: boolean}
            required: [guests]
  responses:
    input: [{role: user, content: Book a table for two.}]
    tools:
      - type: function
        name: book_table
        description: Books a table.
        parameters:
          type: object
          properties:
            guests:
              type: array
              items: {type: object, properties: {name: {type: string}, age: {type: integer}}, required: [name]}
            area: {type: string, enum: [inside, terrace], description: Where to sit.}
            budget: {type: number}
            quiet: {type: boolean}
          required: [guests]
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Book a table for two.}]
    tools:
      - name: book_table
        description: Books a table.
        input_schema:
          type: object
          properties:
            guests:
              type: array
              items: {type: object, properties: {name: {type: string}, age: {type: integer}}, required: [name]}
            area: {type: string, enum: [inside, terrace], description: Where to sit.}
            budget: {type: number}
            quiet: {type: boolean}
          required: [guests]
  gemini:
    contents: [{role: user, parts: [{text: Book a table for two.}]}]
    tools:
      - functionDeclarations:
          - name: book_table
            description: Books a table.
            parametersJsonSchema:
              type: object
              properties:
                guests:
                  type: array
                  items: {type: object, properties: {name: {type: string}, age: {type: integer}}, required: [name]}
                area: {type: string, enum: [inside, terrace], description: Where to sit.}
                budget: {type: number}
                quiet: {type: boolean}
              required: [guests]
  interactions:
    input: [{type: user_input, content: [{type: text, text: Book a table for two.}]}]
    tools:
      - type: function
        name: book_table
        description: Books a table.
        parameters:
          type: object
          properties:
            guests:
              type: array
              items: {type: object, properties: {name: {type: string}, age: {type: integer}}, required: [name]}
            area: {type: string, enum: [inside, terrace], description: Where to sit.}
            budget: {type: number}
            quiet: {type: boolean}
          required: [guests]
  converse:
    messages: [{role: user, content: [{text: Book a table for two.}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: book_table
            description: Books a table.
            inputSchema:
              json:
                type: object
                properties:
                  guests:
                    type: array
                    items: {type: object, properties: {name: {type: string}, age: {type: integer}}, required: [name]}
                  area: {type: string, enum: [inside, terrace], description: Where to sit.}
                  budget: {type: number}
                  quiet: {type: boolean}
                required: [guests]
