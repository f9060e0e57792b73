tier: extended
why: Quotes, braces and backslashes inside a text do not end an element of the array.
source: The providers' SDK types.
about: [text]
deliveries: [json-array]
stream:
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: 'Write "}]" and '}]}, index: 0}], usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}, modelVersion: gemini-3.1-flash-lite, responseId: "7Qx"}
    - {candidates: [{content: {role: model, parts: [{text: "C:\\new\\"}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}, modelVersion: gemini-3.1-flash-lite, responseId: "7Qx"}
