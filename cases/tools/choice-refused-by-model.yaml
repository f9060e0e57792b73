tier: extended
why: Some Claude models refuse a forced call, so the client has to be told.
source: Anthropic's page on API errors.
about: [tool.choice]
models: {messages: claude-opus-5-5}
request:
  chat:
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    tool_choice: required
  responses:
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
    tool_choice: required
  gemini:
    contents: [{role: user, parts: [{text: "What is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
    toolConfig: {functionCallingConfig: {mode: ANY}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    generation_config: {tool_choice: any}
