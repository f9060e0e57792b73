tier: extended
why: Chat takes no document by address, and the address is not an image.
source: https://github.com/diegosouzapw/OmniRoute/issues/993
about: [media]
faults: [document-dropped]
request:
  responses:
    input:
      - role: user
        content:
          - {type: input_file, file_url: "https://example.com/invoice.pdf"}
          - {type: input_text, text: "What is the total?"}
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: document, source: {type: url, url: "https://example.com/invoice.pdf"}}
          - {type: text, text: "What is the total?"}
  gemini:
    contents:
      - role: user
        parts:
          - {fileData: {mimeType: application/pdf, fileUri: "https://example.com/invoice.pdf"}}
          - {text: "What is the total?"}
  interactions:
    input:
      - type: user_input
        content:
          - {type: document, mime_type: application/pdf, uri: "https://example.com/invoice.pdf"}
          - {type: text, text: "What is the total?"}
