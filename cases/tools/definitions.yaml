tier: core
why: The model picks a tool by its name, description and schema.
source: The providers' SDK types.
about: [tool.definition, tool.description, tool.schema]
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
  gemini:
    contents: [{role: user, parts: [{text: "What is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
          - name: get_time
            description: Gives the time in a time zone.
            parametersJsonSchema: {type: object, properties: {zone: {type: string}}, required: [zone]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
      - type: function
        name: get_time
        description: Gives the time in a time zone.
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  converse:
    messages: [{role: user, content: [{text: "What is the weather in Oslo?"}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
        - toolSpec:
            name: get_time
            description: Gives the time in a time zone.
            inputSchema: {json: {type: object, properties: {zone: {type: string}}, required: [zone]}}
