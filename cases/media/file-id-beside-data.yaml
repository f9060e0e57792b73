tier: extended
why: A file that has both bytes and an id can go anywhere by its bytes.
source: The providers' SDK types.
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - type: file
            file:
              filename: report.pdf
              file_id: file-7Qx
              file_data: "data:application/pdf;base64,JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg=="
