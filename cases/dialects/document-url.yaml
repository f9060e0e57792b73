tier: extended
why: Mistral's clients link to a document in a part of its own.
source: Mistral's additions to Chat.
departs: [chat.schema]
refusable: true
request:
  chat:
    messages:
      - role: user
        content:
          - {type: text, text: "How is the weather in Oslo?"}
          - {type: document_url, document_url: "https://example.com/report.pdf", document_name: report.pdf}
