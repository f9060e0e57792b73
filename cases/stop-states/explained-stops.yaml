tier: extended
why: An explanation beside a stop must not hide the stop.
source: The providers' SDK types.
about: [stop.state]
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{text: It is}]}
        finishReason: SAFETY
        index: 0
        finishMessage: The answer was blocked.
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
