tier: extended
why: The older `function` message names its tool, and has no id.
source: The providers' SDK types.
refusable: true
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: assistant, content: null, function_call: {name: get_weather, arguments: '{"city":"Oslo"}'}}
      - {role: function, name: get_weather, content: Snow.}
    functions: [{name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}]
    tools: [{type: function, function: {name: get_time, parameters: {type: object, properties: {city: {type: string}}}}}]
