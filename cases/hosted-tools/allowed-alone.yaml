tier: extended
why: Where only a hosted tool is allowed, the model must not be left free to call a function.
source: The providers' SDK types.
request:
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    tools:
      - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
      - {type: web_search}
    tool_choice: {type: allowed_tools, mode: auto, tools: [{type: web_search}]}
