tier: extended
why: A file with neither bytes nor a link must not vanish from what the user said.
source: The providers' SDK types, which it breaks.
variations: none
departs: [chat.file-source, interactions.media-source, messages.media-source, responses.media-source]
refusable: true
request:
  chat:
    messages:
      - role: user
        content: [{type: text, text: "How is the weather in Oslo?"}, {type: file, file: {filename: report.pdf}}]
  responses:
    input:
      - role: user
        content: [{type: input_text, text: "How is the weather in Oslo?"}, {type: input_file, filename: report.pdf}]
  messages:
    max_tokens: 4000
    messages:
      - role: user
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - {type: document, source: {type: base64, media_type: application/pdf}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "How is the weather in Oslo?"}, {type: document}]}]
