tier: extended
why: Text ahead of a result must not come between the call and its result.
source: https://github.com/braintrustdata/lingua/pull/291
about: [tool.call, tool.result, text]
faults: [text-beside-tool-result]
departs: [messages.result-not-first, converse.result-not-first]
request:
  responses:
    input:
      - {role: user, content: "What is the weather in Oslo?"}
      - {type: function_call, call_id: call_a1, name: get_weather, arguments: '{"city": "Oslo"}'}
      - {role: user, content: Give it in Fahrenheit.}
      - {type: function_call_output, call_id: call_a1, output: "Snow, -3 degrees"}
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
      - role: user
        content:
          - {type: text, text: Give it in Fahrenheit.}
          - {type: tool_result, tool_use_id: call_a1, content: "Snow, -3 degrees"}
    tools:
      - name: get_weather
        description: Gives the weather in a city.
        input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}]}
      - role: user
        parts:
          - {text: Give it in Fahrenheit.}
          - {functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
  converse:
    messages:
      - {role: user, content: [{text: "What is the weather in Oslo?"}]}
      - {role: assistant, content: [{toolUse: {toolUseId: call_a1, name: get_weather, input: {city: Oslo}}}]}
      - role: user
        content:
          - {text: Give it in Fahrenheit.}
          - {toolResult: {toolUseId: call_a1, content: [{text: "Snow, -3 degrees"}]}}
    toolConfig:
      tools:
        - toolSpec:
            name: get_weather
            description: Gives the weather in a city.
            inputSchema: {json: {type: object, properties: {city: {type: string}}, required: [city]}}
