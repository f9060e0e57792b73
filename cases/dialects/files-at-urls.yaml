tier: extended
why: A router takes a file's URL in place of its data.
source: Recording fbe9119e759e, of OpenRouter.
refusable: true
variations: none
departs: [chat.file-data-url]
request:
  chat:
    messages:
      - role: user
        content:
          - {type: file, file: {filename: report.pdf, file_data: 'https://example.com/report.pdf'}}
          - {type: text, text: "What is this?"}
