tier: extended
why: Without alt=sse, Gemini streams one JSON array.
source: The way streamGenerateContent answers without alt=sse.
about: [text, stop.state]
deliveries: [json-array]
stream:
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Oslo is the capital}]}, index: 0}], usageMetadata: {promptTokenCount: 24, totalTokenCount: 24}, modelVersion: gemini-3.1-flash-lite, responseId: goAKV8Tw7qxTL7rT}
    - {candidates: [{content: {role: model, parts: [{text: " of Norway."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 24, candidatesTokenCount: 9, totalTokenCount: 33}, modelVersion: gemini-3.1-flash-lite, responseId: goAKV8Tw7qxTL7rT}
