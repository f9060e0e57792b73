tier: extended
why: Responses takes an uploaded image by its id, and Chat does not.
source: The providers' SDK types.
variations: none
request:
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "What is this?"}
          - {type: input_image, detail: auto, file_id: file-7Qx}
