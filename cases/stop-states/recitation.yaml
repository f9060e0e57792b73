tier: extended
why: A reply stopped for reciting a source is blocked, though its reason does not sound like a filter.
source: https://github.com/theopenco/llmgateway/pull/2974
about: [stop.state]
faults: [filter-as-completion]
response:
  gemini:
    candidates:
      - content: {role: model, parts: [{text: It was the first day of spring}]}
        finishReason: RECITATION
        index: 0
    usageMetadata: {promptTokenCount: 22, candidatesTokenCount: 8, totalTokenCount: 30}
    modelVersion: gemini-3.1-flash-lite
    responseId: uQCH8x1zWwpOAZfs
stream:
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: It was the first day}]}, index: 0}], usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}, modelVersion: gemini-3.1-flash-lite, responseId: uQCH8x1zWwpOAZfs}
    - {candidates: [{content: {role: model, parts: [{text: " of spring"}]}, finishReason: RECITATION, index: 0}], usageMetadata: {promptTokenCount: 22, candidatesTokenCount: 8, totalTokenCount: 30}, modelVersion: gemini-3.1-flash-lite, responseId: uQCH8x1zWwpOAZfs}
