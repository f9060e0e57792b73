tier: extended
why: Sound must arrive as sound, or the client must learn that it cannot.
source: The providers' SDK types.
about: [media]
variations: every
models: {chat: gpt-audio}
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "What do you hear?"}
          - type: input_audio
            input_audio:
              data: UklGRnQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YVAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAA==
              format: wav
  gemini:
    contents:
      - role: user
        parts:
          - {text: "What do you hear?"}
          - inlineData:
              mimeType: audio/wav
              data: UklGRnQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YVAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAA==
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: "What do you hear?"}
          - type: audio
            mime_type: audio/wav
            data: UklGRnQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YVAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAP////8AAAAA/////wAAAAD/////AAAAAA==
