tier: extended
why: Responses has a level of detail above Chat's highest.
source: The providers' SDK types.
request:
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "How is the weather in Oslo?"}
          - type: input_image
            detail: original
            image_url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
