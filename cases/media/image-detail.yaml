tier: extended
why: Low detail cuts the cost of an image to a fraction.
source: The providers' SDK types.
about: [media.detail]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "What colour is this?"}
          - type: image_url
            image_url:
              url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
              detail: low
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "What colour is this?"}
          - type: input_image
            image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
            detail: low
