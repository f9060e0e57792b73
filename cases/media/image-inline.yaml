tier: core
why: A pasted picture must arrive as an image with the same bytes and type.
source: https://github.com/BerriAI/litellm/pull/16202
about: [media, text]
faults: [image-source-mangled]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "What colour is this?"}
          - type: image_url
            image_url:
              url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "What colour is this?"}
          - type: input_image
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
            detail: auto
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: text, text: "What colour is this?"}
          - type: image
            source:
              type: base64
              media_type: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
  gemini:
    contents:
      - role: user
        parts:
          - {text: "What colour is this?"}
          - inlineData:
              mimeType: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: "What colour is this?"}
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
  converse:
    messages:
      - role: user
        content:
          - {text: "What colour is this?"}
          - image:
              format: png
              source:
                bytes: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
