tier: extended
why: Chat names a sound by its format and Google by its media type.
source: The providers' SDK types.
about: [media]
models: {chat: gpt-audio}
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "What do you hear?"}
          - type: input_audio
            input_audio:
              data: "//MYxAAAAANIAAAAAExBTUU0LjFVVVVVVVVVVVVVVVVVVVVV//MYxBcAAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV//MYxC4AAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV//MYxEUAAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV"
              format: mp3
  gemini:
    contents:
      - role: user
        parts:
          - {text: "What do you hear?"}
          - inlineData:
              mimeType: audio/mpeg
              data: "//MYxAAAAANIAAAAAExBTUU0LjFVVVVVVVVVVVVVVVVVVVVV//MYxBcAAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV//MYxC4AAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV//MYxEUAAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV"
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: "What do you hear?"}
          - type: audio
            mime_type: audio/mpeg
            data: "//MYxAAAAANIAAAAAExBTUU0LjFVVVVVVVVVVVVVVVVVVVVV//MYxBcAAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV//MYxC4AAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV//MYxEUAAANIAAAAAFVVVVVVVVVVVVVVVVVVVVVVVVVVVVVV"
