tier: extended
why: Anthropic's hosted tools have names, which a client's own tools may have too.
source: The providers' SDK types.
request:
  responses:
    input: "How is the weather in Oslo?"
    tools:
      - {type: function, name: web_search, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
      - {type: function, name: code_execution, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
      - {type: web_search}
      - {type: code_interpreter, container: {type: auto}}
