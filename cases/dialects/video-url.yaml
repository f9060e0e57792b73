tier: extended
why: Hosts of open models take a video as they take an image.
source: vLLM's and OpenRouter's `video_url` part.
departs: [chat.schema]
refusable: true
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - {type: video_url, video_url: {url: "https://example.com/sky.mp4"}}
