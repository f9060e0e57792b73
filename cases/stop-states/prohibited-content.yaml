tier: extended
why: Gemini has many reasons for a block besides SAFETY, and a blocked candidate may have no content at all.
source: https://github.com/theopenco/llmgateway/pull/2974
about: [stop.state]
faults: [filter-as-completion]
response:
  gemini:
    candidates: [{finishReason: PROHIBITED_CONTENT, index: 0}]
    usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}
    modelVersion: gemini-3.1-flash-lite
    responseId: UFcdIteD7ofYQLGE
stream:
  gemini:
    - {candidates: [{finishReason: PROHIBITED_CONTENT, index: 0}], usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}, modelVersion: gemini-3.1-flash-lite, responseId: UFcdIteD7ofYQLGE}
