tier: core
why: An image given by address must stay an address, or become its bytes.
source: https://github.com/archestra-ai/archestra/pull/5720
about: [media]
faults: [image-source-mangled]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "What is in this picture?"}
          - {type: image_url, image_url: {url: "https://example.com/harbour.png?size=large&sig=a%2Fb%3D"}}
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "What is in this picture?"}
          - {type: input_image, image_url: "https://example.com/harbour.png?size=large&sig=a%2Fb%3D", detail: auto}
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: text, text: "What is in this picture?"}
          - {type: image, source: {type: url, url: "https://example.com/harbour.png?size=large&sig=a%2Fb%3D"}}
  gemini:
    contents:
      - role: user
        parts:
          - {text: "What is in this picture?"}
          - {fileData: {mimeType: image/png, fileUri: "https://example.com/harbour.png?size=large&sig=a%2Fb%3D"}}
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: "What is in this picture?"}
          - {type: image, mime_type: image/png, uri: "https://example.com/harbour.png?size=large&sig=a%2Fb%3D"}
