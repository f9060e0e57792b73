tier: extended
why: One document may be cited twice.
source: The providers' SDK types.
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{text: It is mild in Oslo today.}]}
        finishReason: STOP
        index: 0
        groundingMetadata:
          groundingChunks: [{retrievedContext: {uri: files/a, title: a, text: Mild.}}]
          groundingSupports:
            - {segment: {startIndex: 0, endIndex: 10, text: It is mild}, groundingChunkIndices: [0]}
            - {segment: {startIndex: 11, endIndex: 18, text: in Oslo}, groundingChunkIndices: [0]}
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
