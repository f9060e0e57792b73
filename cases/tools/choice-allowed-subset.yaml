tier: extended
why: A client narrows the callable tools without changing their cached list.
source: https://github.com/Shelpuk-AI-Technology-Consulting/kitty-bridge/pull/196
about: [tool.choice, tool.allowed]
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
      - type: function
        function:
          name: get_time
          description: Gives the time in a time zone.
          parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
      - type: function
        function: {name: list_rooms, description: Lists the free rooms., parameters: {type: object, properties: {}}}
    tool_choice:
      type: allowed_tools
      allowed_tools:
        mode: required
        tools: [{type: function, function: {name: get_weather}}, {type: function, function: {name: get_time}}]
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
      - type: function
        name: list_rooms
        description: Lists the free rooms.
        parameters: {type: object, properties: {}}
        strict: false
    tool_choice:
      type: allowed_tools
      mode: required
      tools: [{type: function, name: get_weather}, {type: function, name: get_time}]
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
          - {name: list_rooms, description: Lists the free rooms., parametersJsonSchema: {type: object, properties: {}}}
    toolConfig: {functionCallingConfig: {mode: ANY, allowedFunctionNames: [get_weather, get_time]}}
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
      - type: function
        name: list_rooms
        description: Lists the free rooms.
        parameters: {type: object, properties: {}}
    generation_config: {tool_choice: {allowed_tools: {mode: any, tools: [get_weather, get_time]}}}
