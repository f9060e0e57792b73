tier: extended
why: A signature on the text before a call returns on that text, though the client keeps only standard fields.
source: The providers' SDK types.
next_turn: {echo: standard}
response:
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {text: Let me look., thoughtSignature: EkQKAPv//iBzaWduZWQgb25jZSBtb3Jl}
            - {functionCall: {name: get_weather, args: {city: Oslo}}, thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
