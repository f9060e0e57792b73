tier: extended
why: An interrupted agent leaves a call unanswered, and providers refuse that history.
source: https://github.com/farion1231/cc-switch/pull/3047
about: [tool.call, text]
faults: [unpaired-call-or-result]
departs: [chat.call-unanswered, responses.call-unanswered, messages.call-unanswered, gemini.call-unanswered, interactions.call-unanswered, converse.call-unanswered]
request:
  chat:
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}]
      - {role: user, content: Never mind. Name a colour.}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  responses:
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {role: user, content: Never mind. Name a colour.}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
        strict: false
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - {role: assistant, content: [{type: tool_use, id: call_a1, name: get_weather, input: {city: Oslo}}]}
      - {role: user, content: Never mind. Name a colour.}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}
      - {role: user, parts: [{text: Never mind. Name a colour.}]}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: "What is the weather in Oslo?"}]}
      - {type: function_call, id: call_a1, name: get_weather, arguments: {city: Oslo}}
      - {type: user_input, content: [{type: text, text: Never mind. Name a colour.}]}
    tools:
      - type: function
        name: get_weather
        description: Gives the weather in a city.
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}]}
      - {role: user, content: [{text: Never mind. Name a colour.}]}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
