tier: extended
why: Gemini 3 shows a search as signed parts, and names its query again in the grounding.
source: The providers' SDK types.
response:
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - toolCall: {id: s1, toolType: GOOGLE_SEARCH_WEB, args: {queries: [Oslo weather]}}
              thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs
            - {toolResponse: {id: s1, toolType: GOOGLE_SEARCH_WEB, response: {}}}
            - {text: It is mild in Oslo today.}
        finishReason: STOP
        index: 0
        groundingMetadata: {webSearchQueries: [Oslo weather]}
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
