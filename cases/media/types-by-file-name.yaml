tier: extended
why: Bare data has no type but that of its file name, if it has one.
source: The providers' SDK types.
refusable: true
departs: [chat.file-data-url, responses.file-data-url]
request:
  responses:
    input:
      - role: user
        content:
          - {type: input_file, filename: table.2026.csv, file_data: YSxiCjEsMgo=}
          - {type: input_file, filename: notes.v2.md, file_data: IyBOb3Rlcw==}
          - {type: input_file, filename: report, file_data: JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg==}
          - {type: input_text, text: "What is this?"}
  chat:
    messages:
      - role: user
        content:
          - {type: file, file: {filename: table.2026.csv, file_data: YSxiCjEsMgo=}}
          - {type: file, file: {filename: notes.v2.md, file_data: IyBOb3Rlcw==}}
          - {type: file, file: {filename: report, file_data: JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg==}}
          - {type: text, text: "What is this?"}
