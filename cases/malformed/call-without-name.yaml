tier: extended
why: A past call that names no tool gets a refusal, and no crash.
source: The providers' SDK types, which it breaks.
variations: none
departs: [chat.schema, gemini.empty-name, gemini.signature-missing, responses.schema]
refusable: true
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - role: assistant
        content: null
        tool_calls: [{id: call_1, type: function, function: {arguments: '{"city":"Oslo"}'}}]
      - {role: tool, tool_call_id: call_1, content: Snow.}
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - {type: function_call, call_id: call_1, arguments: '{"city":"Oslo"}'}
      - {type: function_call_output, call_id: call_1, output: Snow.}
  gemini:
    contents:
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
      - {role: model, parts: [{functionCall: {args: {}}}]}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: {output: Snow.}}}]}
