tier: extended
why: Messages holds the mode and the one-call limit in one object, where one overwrites the other.
source: https://github.com/BerriAI/litellm/pull/32605
about: [tool.choice, tool.parallel]
faults: [tool-choice-weakened]
variations: every
request:
  chat:
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
      - type: function
        function:
          name: get_time
          description: Gives the time in a time zone.
          parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
    tool_choice: required
    parallel_tool_calls: false
  responses:
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
      - type: function
        name: get_time
        description: Gives the time in a time zone.
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
        strict: false
    tool_choice: required
    parallel_tool_calls: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      - name: get_time
        description: Gives the time in a time zone.
        input_schema: {type: object, properties: {zone: {type: string}}, required: [zone]}
    tool_choice: {type: any, disable_parallel_tool_use: true}
