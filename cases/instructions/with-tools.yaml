tier: core
why: An agent sends instructions and tools together, and needs both.
source: https://github.com/BerriAI/litellm/pull/15029
about: [instruction, tool.definition, tool.schema]
faults: [gemini-ingress-drops-fields]
request:
  chat:
    messages:
      - {role: system, content: Use a tool when one fits.}
      - {role: user, content: "What is the weather in Oslo?"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    instructions: Use a tool when one fits.
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  messages:
    max_tokens: 1024
    system: Use a tool when one fits.
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    systemInstruction: {parts: [{text: Use a tool when one fits.}]}
    contents: [{role: user, parts: [{text: "What is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    system_instruction: Use a tool when one fits.
    input: [{type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    system: [{text: Use a tool when one fits.}]
    messages: [{role: user, content: [{text: "What is the weather in Oslo?"}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
