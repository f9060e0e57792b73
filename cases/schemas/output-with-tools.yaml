tier: extended
why: An agent may offer tools and ask for a structured answer, which Gemini 2.5 refuses together.
source: https://github.com/router-for-me/CLIProxyAPI/issues/4802
about: [output.schema, tool.definition]
faults: [structured-output-dropped]
models: {gemini: gemini-2.5-flash}
request:
  chat:
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    response_format:
      type: json_schema
      json_schema:
        name: answer
        schema: {type: object, properties: {summary: {type: string}}, required: [summary], additionalProperties: false}
        strict: true
  responses:
    input: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
    text:
      format:
        type: json_schema
        name: answer
        schema: {type: object, properties: {summary: {type: string}}, required: [summary], additionalProperties: false}
        strict: true
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "What is the weather in Oslo?"}]
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
    output_config:
      format:
        type: json_schema
        schema: {type: object, properties: {summary: {type: string}}, required: [summary], additionalProperties: false}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}]
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    response_format:
      type: text
      mime_type: application/json
      schema: {type: object, properties: {summary: {type: string}}, required: [summary], additionalProperties: false}
  converse:
    messages: [{role: user, content: [{text: "What is the weather in Oslo?"}]}]
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
    outputConfig:
      textFormat:
        type: json_schema
        structure:
          jsonSchema:
            schema: "{\"type\": \"object\", \"properties\": {\"summary\": {\"type\": \"string\"}}, \"required\": [\"summary\"], \"additionalProperties\": false}"
