tier: extended
why: A field of the wrong shape gets a refusal, and no crash.
source: The providers' SDK types, which it breaks.
variations: none
departs: [chat.schema, gemini.schema, responses.schema]
refusable: true
request:
  responses:
    input: [{role: user, content: "How is the weather in Oslo?"}]
    tools:
      - {type: function, name: get_weather, parameters: {type: object, properties: {city: {type: string}}}, strict: false}
    tool_choice: {type: allowed_tools, mode: auto, tools: get_weather}
  gemini:
    contents:
      - {role: user, parts: [{text: "How is the weather in Oslo?"}]}
      - role: model
        parts:
          - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
      - {role: user, parts: [{functionResponse: {name: get_weather, response: Snow.}}]}
  chat:
    messages: [{role: user, content: [{type: text, text: "How is the weather in Oslo?"}, {type: 7}]}]
