tier: extended
why: Texts label the images around them, so their order matters.
source: The providers' SDK types.
about: [media, text]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "Before:"}
          - type: image_url
            image_url:
              url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
          - {type: text, text: "After:"}
          - type: image_url
            image_url:
              url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
          - {type: text, text: "What changed?"}
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "Before:"}
          - type: input_image
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
            detail: auto
          - {type: input_text, text: "After:"}
          - type: input_image
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
            detail: auto
          - {type: input_text, text: "What changed?"}
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: text, text: "Before:"}
          - type: image
            source:
              type: base64
              media_type: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
          - {type: text, text: "After:"}
          - type: image
            source:
              type: base64
              media_type: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
          - {type: text, text: "What changed?"}
  gemini:
    contents:
      - role: user
        parts:
          - {text: "Before:"}
          - inlineData:
              mimeType: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
          - {text: "After:"}
          - inlineData:
              mimeType: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
          - {text: "What changed?"}
  interactions:
    input:
      - type: user_input
        content:
          - {type: text, text: "Before:"}
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
          - {type: text, text: "After:"}
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
          - {type: text, text: "What changed?"}
  converse:
    messages:
      - role: user
        content:
          - {text: "Before:"}
          - image:
              format: png
              source:
                bytes: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
          - {text: "After:"}
          - image:
              format: png
              source:
                bytes: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAFUlEQVR42mNkYPjPgA0wMeAAg1MCAMtDAQ9w2TiCAAAAAElFTkSuQmCC
          - {text: "What changed?"}
