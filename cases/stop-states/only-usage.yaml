tier: extended
why: A reply may hold nothing but its counts.
source: google-genai `GenerateContentResponse.candidates` is optional.
phases: [response]
variations: none
departs: [gemini.stream.unterminated]
response:
  gemini:
    usageMetadata: {promptTokenCount: 28, totalTokenCount: 28}
    modelVersion: gemini-3.1-flash-lite
    responseId: 7Qx
