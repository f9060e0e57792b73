tier: extended
why: An image model shows drafts as thoughts, and signs the final image.
source: The providers' SDK types.
response:
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {inlineData: {mimeType: image/webp, data: "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA=="}, thought: true}
            - {text: Here it is.}
            - inlineData:
                mimeType: image/png
                data: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
              thoughtSignature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 28, candidatesTokenCount: 9, totalTokenCount: 37}
    modelVersion: gemini-3.1-flash-lite
    responseId: "7Qx"
