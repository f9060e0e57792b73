tier: extended
why: A call in the user's turn is refused or declared.
source: The providers' SDK types, which it breaks.
variations: none
departs: [chat.call-unanswered, gemini.call-position, gemini.call-unanswered, messages.block-role, messages.call-unanswered, converse.block-role, converse.call-unanswered]
refusable: true
request:
  chat:
    messages:
      - role: user
        content: "How is the weather in Oslo?"
        tool_calls: [{id: call_1, type: function, function: {name: get_weather, arguments: '{"city":"Oslo"}'}}]
    tools: [{type: function, function: {name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}}]
  messages:
    max_tokens: 4000
    messages:
      - role: user
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - {type: tool_use, id: toolu_1, name: get_weather, input: {}}
    tools: [{name: get_weather, input_schema: {type: object, properties: {city: {type: string}}}}]
  gemini:
    contents:
      - role: user
        parts:
          - {text: "How is the weather in Oslo?"}
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
    tools:
      - functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]
  converse:
    messages:
      - role: user
        content: [{text: "How is the weather in Oslo?"}, {toolUse: {toolUseId: toolu_1, name: get_weather, input: {}}}]
    inferenceConfig: {maxTokens: 4000}
    toolConfig:
      tools: [{toolSpec: {name: get_weather, inputSchema: {json: {type: object, properties: {city: {type: string}}}}}}]
