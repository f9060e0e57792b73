tier: extended
why: A file at a URL may be of any kind, which only its ending tells.
source: The providers' SDK types.
request:
  responses:
    input:
      - role: user
        content:
          - {type: input_file, file_url: 'https://example.com/a.md'}
          - {type: input_file, file_url: 'https://example.com/v1.2/a.2026.csv'}
          - {type: input_file, file_url: 'https://example.com/a.txt'}
          - {type: input_text, text: "What is this?"}
