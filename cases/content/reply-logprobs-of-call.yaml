tier: extended
why: A reply of calls may have log probabilities and no text.
source: The providers' SDK types.
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}
        finishReason: STOP
        index: 0
        logprobsResult: {chosenCandidates: [{token: get, logProbability: -0.5}]}
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
