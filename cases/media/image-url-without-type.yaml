tier: extended
why: An address may have a query and no file ending, so its type is unknown.
source: https://github.com/archestra-ai/archestra/pull/5720
about: [media]
faults: [image-source-mangled]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "What is in this picture?"}
          - {type: image_url, image_url: {url: "https://example.com/render?id=7&size=a%20b"}}
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "What is in this picture?"}
          - {type: input_image, image_url: "https://example.com/render?id=7&size=a%20b", detail: auto}
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: text, text: "What is in this picture?"}
          - {type: image, source: {type: url, url: "https://example.com/render?id=7&size=a%20b"}}
