tier: extended
why: An option beside a link may be lost, and the request still has all its input.
source: google-genai `Part.media_resolution`.
request:
  gemini:
    contents:
      - role: user
        parts:
          - {fileData: {mimeType: image/png, fileUri: 'https://example.com/chart.png'}, mediaResolution: {level: MEDIA_RESOLUTION_LOW}}
          - {text: "What is this?"}
