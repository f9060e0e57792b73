tier: extended
why: Trimming a history can cut a call and keep its result.
source: https://github.com/agno-agi/agno/issues/9372
about: [tool.result, text]
faults: [unpaired-call-or-result]
departs:
  - chat.result-unmatched
  - responses.result-unmatched
  - messages.result-unmatched
  - gemini.result-unmatched
  - interactions.result-unmatched
  - converse.result-unmatched
request:
  chat:
    messages:
      - {role: tool, tool_call_id: call_a1, content: "Snow, -3 degrees"}
      - {role: assistant, content: It is snowing.}
      - {role: user, content: "Do I need boots?"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    input:
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
      - {role: assistant, content: It is snowing.}
      - {role: user, content: "Do I need boots?"}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: [{type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}]}
      - {role: assistant, content: It is snowing.}
      - {role: user, content: "Do I need boots?"}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    contents:
      - role: user
        parts: [{functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}, id: call_a1}}]
      - {role: model, parts: [{text: It is snowing.}]}
      - {role: user, parts: [{text: "Do I need boots?"}]}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: function_result, call_id: call_a1, name: get_weather, result: "Snow, -3 degrees"}
      - {type: model_output, content: [{type: text, text: It is snowing.}]}
      - {type: user_input, content: [{type: text, text: "Do I need boots?"}]}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}]}
      - {role: assistant, content: [{text: It is snowing.}]}
      - {role: user, content: [{text: "Do I need boots?"}]}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
