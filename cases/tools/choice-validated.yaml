tier: extended
why: Google's validated mode promises calls that fit their schema, and forces none.
source: The providers' SDK types.
about: [tool.validated]
request:
  gemini:
    contents: [{role: user, parts: [{text: "What is the weather in Oslo?"}]}]
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema:
              type: object
              properties: {city: {type: string}}
              required: [city]
              additionalProperties: false
    toolConfig: {functionCallingConfig: {mode: VALIDATED}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city], additionalProperties: false}
    generation_config: {tool_choice: validated}
