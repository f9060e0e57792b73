tier: extended
why: A list of allowed tools may name a custom one.
source: The providers' SDK types.
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    tools:
      - {type: function, function: {name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}}
      - {type: function, function: {name: get_time, parameters: {type: object, properties: {city: {type: string}}}}}
      - {type: custom, custom: {name: run_sql}}
    tool_choice:
      type: allowed_tools
      allowed_tools: {mode: required, tools: [{type: custom, custom: {name: run_sql}}, {type: function, function: {name: get_time}}]}
