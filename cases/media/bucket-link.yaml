tier: extended
why: Only Google can fetch from its own storage.
source: The providers' SDK types.
departs: [gemini.file-uri]
refusable: true
request:
  gemini:
    contents:
      - role: user
        parts: [{text: "How is the weather in Oslo?"}, {fileData: {fileUri: "gs://weather/sky.png", mimeType: image/png}}]
