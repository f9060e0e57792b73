tier: core
why: A client that runs one call at a time says so, and Messages keeps that flag inside the tool choice.
source: https://github.com/BerriAI/litellm/pull/32605
about: [tool.parallel]
faults: [tool-choice-weakened]
request:
  chat:
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    parallel_tool_calls: false
  responses:
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
    parallel_tool_calls: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    tool_choice: {type: auto, disable_parallel_tool_use: true}
