tier: extended
why: Some hosts take audio as a data URL where OpenAI takes bare base64.
source: Qwen's additions to Chat.
departs: [chat.audio-data, chat.model-audio-input]
refusable: true
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - type: input_audio
            input_audio:
              data: "data:audio/wav;base64,UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA="
              format: wav
