tier: extended
why: A client that offers `functions` takes one call, so the loss of a second is declared.
source: The providers' SDK types.
phases: [response, stream]
providers: [messages]
variations: none
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    functions:
      - name: get_weather
        parameters: {type: object, properties: {city: {type: string}}}
response:
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: tool_use, id: toolu_1, name: get_weather, input: {city: Oslo}}
      - {type: tool_use, id: toolu_2, name: get_weather, input: {city: Lima}}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
