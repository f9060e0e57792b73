tier: extended
why: A tool in a namespace must not take the name of another, and a choice names it without its namespace.
source: The providers' SDK types.
request:
  responses:
    input: "How is the weather in Oslo?"
    tools:
      - type: namespace
        name: crm
        description: Customers.
        tools: [{type: function, name: find, parameters: {type: object, properties: {city: {type: string}}}, strict: false}]
      - {type: function, name: crm__find, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
    tool_choice: {type: function, name: find}
