tier: extended
why: If the user's last turn cannot be sent, the answer before it must not become a prefill.
source: The providers' SDK types.
variations: none
departs: [chat.model-audio-input]
request:
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: assistant, content: It is mild.}
      - {role: user, content: [{type: input_audio, input_audio: {format: wav, data: UklGRiQAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQAAAAA=}}]}
  responses:
    input:
      - {role: user, content: "How is the weather in Oslo?"}
      - {role: assistant, content: It is mild.}
      - {role: user, content: [{type: input_file, file_id: file-7Qx}]}
