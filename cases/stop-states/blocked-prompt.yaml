tier: extended
why: Gemini answers a blocked prompt with HTTP 200 and no candidate, which is a refusal and not an empty answer.
source: https://github.com/maximhq/bifrost/pull/2590
about: [stop.state]
faults: [blocked-prompt-as-empty-reply]
response:
  gemini:
    promptFeedback: {blockReason: PROHIBITED_CONTENT}
    usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}
    modelVersion: gemini-3.1-flash-lite
    responseId: oaW9dKTX59Q5w9OL
stream:
  gemini:
    - {promptFeedback: {blockReason: PROHIBITED_CONTENT}, usageMetadata: {promptTokenCount: 22, totalTokenCount: 22}, modelVersion: gemini-3.1-flash-lite, responseId: oaW9dKTX59Q5w9OL}
