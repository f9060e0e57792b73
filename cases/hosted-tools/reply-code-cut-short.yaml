tier: extended
why: The limit may end a reply before its code has a result.
source: The providers' SDK types.
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{executableCode: {language: PYTHON, code: "print(2 + 2)"}}]}
        finishReason: MAX_TOKENS
        index: 0
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
