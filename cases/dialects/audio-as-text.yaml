tier: extended
why: Mistral takes audio as a bare text of base64, whose type only its bytes tell.
source: '`AudioChunk` of Mistral''s SDK.'
about: [media]
variations: none
departs: [chat.schema]
refusable: true
models: {chat: gpt-audio}
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "What is said?"}
          - type: input_audio
            input_audio: UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA=
