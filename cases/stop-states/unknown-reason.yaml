tier: extended
why: A reason that names no known state must neither crash the adapter nor be reported as success.
source: The providers' SDK types.
about: [text, stop.state]
response:
  gemini:
    candidates: [{content: {role: model, parts: [{text: The report shows}]}, finishReason: OTHER, index: 0}]
    usageMetadata: {promptTokenCount: 31, candidatesTokenCount: 6, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: OSv8DfsI77Xc0aQ5
stream:
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: The report}]}, index: 0}], usageMetadata: {promptTokenCount: 31, totalTokenCount: 31}, modelVersion: gemini-3.1-flash-lite, responseId: OSv8DfsI77Xc0aQ5}
    - {candidates: [{content: {role: model, parts: [{text: " shows"}]}, finishReason: OTHER, index: 0}], usageMetadata: {promptTokenCount: 31, candidatesTokenCount: 6, totalTokenCount: 37}, modelVersion: gemini-3.1-flash-lite, responseId: OSv8DfsI77Xc0aQ5}
