tier: extended
why: Gemini's grounding may name a part that holds no text.
source: The providers' SDK types.
variations: none
phases: [response]
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{text: It is mild.}]}
        finishReason: STOP
        index: 0
        groundingMetadata:
          groundingChunks: [{web: {uri: 'https://example.com/oslo', title: Oslo}}]
          groundingSupports: [{segment: {partIndex: 3, endIndex: 5}, groundingChunkIndices: [0]}]
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: 7Qx
