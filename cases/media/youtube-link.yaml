tier: extended
why: Google's formats take a YouTube link with no media type.
source: The providers' SDK types.
request:
  gemini:
    contents:
      - role: user
        parts: [{text: "How is the weather in Oslo?"}, {fileData: {fileUri: "https://www.youtube.com/watch?v=aqz-KE-bpKQ"}}]
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - {type: video, uri: "https://www.youtube.com/watch?v=aqz-KE-bpKQ"}
