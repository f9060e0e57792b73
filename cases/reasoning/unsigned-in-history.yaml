tier: extended
why: Reasoning without a signature must not be given a made-up one.
source: https://github.com/lbjlaq/Antigravity-Manager/pull/3337
about: [tool.call, tool.result, reasoning.text]
faults: [thinking-signature-invented]
request:
  chat:
    messages:
      - {role: user, content: "What is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}]
        reasoning_content: The user wants the weather, so I need the tool.
      - {role: tool, tool_call_id: call_a1, content: "Snow, -3 degrees"}
    tools:
      - type: function
        function:
          name: get_weather
          description: Gives the weather in a city.
          parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  gemini:
    contents:
      - {role: user, parts: [{text: "What is the weather in Oslo?"}]}
      - role: model
        parts:
          - {text: "The user wants the weather, so I need the tool.", thought: true}
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: skip_thought_signature_validator}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: "Snow, -3 degrees"}}}]}
    tools:
      - functionDeclarations:
          - name: get_weather
            description: Gives the weather in a city.
            parametersJsonSchema: {type: object, properties: {city: {type: string}}, required: [city]}
