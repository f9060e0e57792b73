tier: extended
why: Raw samples come in several parts, which are one recording.
source: The providers' SDK types.
response:
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {inlineData: {mimeType: "audio/L16;codec=pcm;rate=24000", data: AAABAAIA}}
            - {inlineData: {mimeType: "audio/L16;codec=pcm;rate=24000", data: AwAEAAUA}}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
  interactions:
    id: v1_7Qx
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    steps:
      - {type: model_output, content: [{type: audio, mime_type: audio/l16, sample_rate: 24000, channels: 1, data: AAABAAIA}]}
