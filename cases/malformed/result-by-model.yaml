tier: extended
why: A result in the model's turn is moved, refused or declared.
source: The providers' SDK types, which it breaks.
variations: none
departs:
  - gemini.call-unanswered
  - gemini.result-unmatched
  - messages.block-role
  - messages.result-not-first
  - messages.result-unmatched
refusable: true
request:
  gemini:
    contents:
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
      - {role: model, parts: [{functionResponse: {name: get_weather, response: {output: Snow.}}}]}
    tools:
      - functionDeclarations: [{name: get_weather, parametersJsonSchema: {type: object, properties: {city: {type: string}}}}]
  messages:
    max_tokens: 4000
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: assistant, content: [{type: text, text: Mild.}, {type: tool_result, tool_use_id: toolu_1, content: Snow.}]}
      - {role: user, content: "How is the weather in Oslo?"}
