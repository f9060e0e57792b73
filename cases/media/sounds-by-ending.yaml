tier: extended
why: A sound or a film at a URL is known by its ending, where the client names no type.
source: The providers' SDK types.
providers: [gemini, interactions]
variations: none
request:
  gemini:
    contents:
      - role: user
        parts:
          - {fileData: {fileUri: 'https://example.com/a.wav'}}
          - {fileData: {fileUri: 'https://example.com/v1.2/a.take2.mp3'}}
          - {fileData: {fileUri: 'https://example.com/a.mp4'}}
          - {text: "What is this?"}
  interactions:
    input:
      - type: user_input
        content:
          - {type: audio, uri: 'https://example.com/a.wav'}
          - {type: audio, uri: 'https://example.com/v1.2/a.take2.mp3'}
          - {type: video, uri: 'https://example.com/a.mp4'}
          - {type: text, text: "What is this?"}
