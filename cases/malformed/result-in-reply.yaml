tier: extended
why: A tool's result has no place in a reply, and is no reason to crash.
source: The providers' SDK types, which it breaks.
variations: none
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{text: Mild.}, {functionResponse: {name: get_weather, response: {output: Snow.}}}]}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: 7Qx
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: Mild.}, {type: tool_result, tool_use_id: toolu_1, content: Snow.}]
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
