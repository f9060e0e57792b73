tier: extended
why: A cited document keeps its name, and its page where the target has one.
source: The providers' SDK types.
variations: none
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{text: It is mild. It is dry.}]}
        finishReason: STOP
        index: 0
        groundingMetadata:
          groundingChunks: [{retrievedContext: {uri: files/7Qx, title: Almanac, text: Mild and dry., pageNumber: 3}}]
          groundingSupports:
            - {segment: {startIndex: 0, endIndex: 11, text: It is mild.}, groundingChunkIndices: [0]}
            - {segment: {startIndex: 12, endIndex: 22, text: It is dry.}, groundingChunkIndices: [0]}
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: 7Qx
  converse:
    output:
      message:
        role: assistant
        content:
          - citationsContent:
              content: [{text: It is mild.}]
              citations:
                - {sourceContent: [{text: 'Mild '}, {text: and dry.}], location: {documentPage: {documentIndex: 0, start: 3, end: 4}}}
    stopReason: end_turn
    usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}
    metrics: {latencyMs: 412}
