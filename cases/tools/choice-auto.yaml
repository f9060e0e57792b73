tier: core
why: An explicit automatic choice must not turn into a forced call or an unknown value.
source: The providers' SDK types.
about: [tool.choice]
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
    tool_choice: auto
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
    tool_choice: auto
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
    tool_choice: {type: auto}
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
    toolConfig: {functionCallingConfig: {mode: AUTO}}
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
    generation_config: {tool_choice: auto}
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
      toolChoice: {auto: {}}
