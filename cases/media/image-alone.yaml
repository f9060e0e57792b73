tier: extended
why: A turn of one image needs no text, and none may be invented.
source: The providers' SDK types.
about: [media, text]
request:
  chat:
    messages:
      - role: user
        content:
          - type: image_url
            image_url: {url: "data:image/webp;base64,UklGRhwAAABXRUJQVlA4TBAAAAAvB8ABAAfQ0v5H/wMR0f8A"}
  responses:
    input:
      - role: user
        content:
          - type: input_image
            image_url: data:image/webp;base64,UklGRhwAAABXRUJQVlA4TBAAAAAvB8ABAAfQ0v5H/wMR0f8A
            detail: auto
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - type: image
            source: {type: base64, media_type: image/webp, data: UklGRhwAAABXRUJQVlA4TBAAAAAvB8ABAAfQ0v5H/wMR0f8A}
  gemini:
    contents:
      - role: user
        parts: [{inlineData: {mimeType: image/webp, data: UklGRhwAAABXRUJQVlA4TBAAAAAvB8ABAAfQ0v5H/wMR0f8A}}]
  interactions:
    input:
      - type: user_input
        content: [{type: image, mime_type: image/webp, data: UklGRhwAAABXRUJQVlA4TBAAAAAvB8ABAAfQ0v5H/wMR0f8A}]
  converse:
    messages:
      - role: user
        content: [{image: {format: webp, source: {bytes: UklGRhwAAABXRUJQVlA4TBAAAAAvB8ABAAfQ0v5H/wMR0f8A}}}]
