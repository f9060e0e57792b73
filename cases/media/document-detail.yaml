tier: extended
why: A document's level of detail, which only Responses has, must not cost the document.
source: The providers' SDK types.
about: [media]
variations: none
request:
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: Sum it up.}
          - type: input_file
            detail: high
            filename: report.pdf
            file_data: data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg==
