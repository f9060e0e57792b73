tier: extended
why: Two files of audio cannot be joined as raw samples can.
source: The providers' SDK types.
variations: none
response:
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - inlineData:
                mimeType: audio/wav
                data: UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA=
            - {inlineData: {mimeType: audio/mpeg, data: SUQzBAAAAAAAAA==}}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: 7Qx
