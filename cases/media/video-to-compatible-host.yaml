tier: extended
why: A host of open models may take a video, which OpenAI does not.
source: The providers' SDK types.
models: {chat: qwen3-vl-32b}
providers: [chat]
request:
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - {type: video, uri: "https://example.com/sky.mp4", mime_type: video/mp4, resolution: low}
