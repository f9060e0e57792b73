tier: extended
why: Gemini alone refuses a name that starts with a digit.
source: https://github.com/diegosouzapw/OmniRoute/pull/9273
about: [tool.definition]
faults: [tool-name-not-round-tripped]
request:
  chat:
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: "5-day-forecast"
          description: Gives the forecast.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: "5-day-forecast"
        description: Gives the forecast.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - name: "5-day-forecast"
        description: Gives the forecast.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages: [{role: user, content: [{text: "What is the weather in Oslo?"}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: "5-day-forecast"
            description: Gives the forecast.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
