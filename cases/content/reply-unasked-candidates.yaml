tier: extended
why: A second answer that the client has no room for is declared lost, and never joined to the first.
source: The providers' SDK types.
response:
  gemini:
    candidates:
      - {content: {role: model, parts: [{text: Mild.}]}, finishReason: STOP, index: 0}
      - {content: {role: model, parts: [{text: Cold.}]}, finishReason: STOP, index: 1}
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
