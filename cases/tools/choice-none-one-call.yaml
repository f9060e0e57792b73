tier: extended
why: The Messages choice of none takes no one-call flag.
source: https://github.com/dynamiq-ai/dynamiq/pull/753
about: [tool.choice]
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
    tool_choice: none
    parallel_tool_calls: false
  responses:
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
    tool_choice: none
    parallel_tool_calls: false
