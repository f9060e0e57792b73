tier: extended
why: The address of a file uploaded to Google is one that no other provider can fetch.
source: https://github.com/BerriAI/litellm/pull/38261
about: [media]
faults: [document-dropped]
request:
  gemini:
    contents:
      - role: user
        parts:
          - fileData:
              mimeType: application/pdf
              fileUri: https://generativelanguage.googleapis.com/v1beta/files/a1b2c3
          - {text: "What is the total?"}
  interactions:
    input:
      - type: user_input
        content:
          - type: document
            mime_type: application/pdf
            uri: https://generativelanguage.googleapis.com/v1beta/files/a1b2c3
          - {type: text, text: "What is the total?"}
