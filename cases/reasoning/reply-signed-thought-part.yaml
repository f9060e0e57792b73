tier: extended
why: Gemini may sign the thought itself.
source: The providers' SDK types.
response:
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {text: The sky is grey., thought: true, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
            - {text: Overcast.}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
