tier: extended
why: Clients send a file's bytes as bare base64, as the SDK's field describes them, though OpenAI wants a data URL.
source: The providers' SDK types.
departs: [chat.file-data-url, responses.file-data-url]
refusable: true
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - type: file
            file: {filename: report.pdf, file_data: "JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg=="}
  responses:
    input:
      - role: user
        content:
          - {type: input_text, text: "How is the weather in Oslo?"}
          - type: input_file
            filename: report.pdf
            file_data: "JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg=="
