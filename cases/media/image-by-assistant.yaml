tier: extended
why: An image model's picture is replayed in its own turn, where other formats take none.
source: The providers' SDK types.
about: [media, text]
request:
  gemini:
    contents:
      - {role: user, parts: [{text: Draw a red square.}]}
      - role: model
        parts:
          - {text: Here it is.}
          - inlineData:
              mimeType: image/png
              data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
      - {role: user, parts: [{text: "What colour is it?"}]}
  interactions:
    input:
      - {type: user_input, content: [{type: text, text: Draw a red square.}]}
      - type: model_output
        content:
          - {type: text, text: Here it is.}
          - type: image
            mime_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAEUlEQVR42mP8z4AdMDEMKQkAzUEBD7t4NqoAAAAASUVORK5CYII=
      - {type: user_input, content: [{type: text, text: "What colour is it?"}]}
