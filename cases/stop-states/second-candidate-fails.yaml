tier: extended
why: One candidate may fail, and the other still counts.
source: The providers' SDK types.
variations: none
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    n: 2
response:
  gemini:
    candidates:
      - {content: {role: model, parts: [{text: Mild.}]}, finishReason: STOP, index: 0}
      - {finishReason: MALFORMED_FUNCTION_CALL, index: 1}
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: 7Qx
