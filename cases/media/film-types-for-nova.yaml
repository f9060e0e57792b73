tier: extended
why: Converse names each type of film by a word of its own.
source: The providers' SDK types.
providers: [converse]
variations: none
models: {converse: 'us.amazon.nova-pro-v1:0'}
request:
  gemini:
    contents:
      - role: user
        parts:
          - {inlineData: {mimeType: video/x-matroska, data: GkXfowEAAAAA}}
          - {inlineData: {mimeType: video/webm, data: GkXfowEAAAAA}}
          - {inlineData: {mimeType: video/quicktime, data: AAAAFGZ0eXBxdCAg}}
          - {inlineData: {mimeType: video/x-flv, data: RkxWAQUAAAAJ}}
          - {inlineData: {mimeType: video/x-ms-wmv, data: MCaydY5m}}
          - {inlineData: {mimeType: video/3gpp, data: AAAAFGZ0eXAzZ3A0}}
          - {inlineData: {mimeType: video/mpeg, data: AAABukQA}}
          - {text: "What is this?"}
