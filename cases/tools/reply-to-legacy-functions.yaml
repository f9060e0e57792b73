tier: extended
why: A client that offers `functions` reads `function_call`, which has no id.
source: The providers' SDK types.
about: [tool.call]
phases: [response, stream]
request:
  chat:
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    functions: [{name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}]
response:
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: tool_use, id: toolu_1, name: get_weather, input: {city: Oslo}}]
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
  converse:
    output:
      message: {role: assistant, content: [{toolUse: {toolUseId: toolu_1, name: get_weather, input: {city: Oslo}}}]}
    stopReason: tool_use
    usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}
    metrics: {latencyMs: 412}
