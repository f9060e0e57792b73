tier: extended
why: A document's citations are a feature of Messages, and its text must arrive without them.
source: The providers' SDK types.
request:
  messages:
    max_tokens: 4000
    messages:
      - role: user
        content:
          - {type: document, source: {type: text, media_type: text/plain, data: Snow at noon.}, citations: {enabled: true}}
          - {type: text, text: "How is the weather in Oslo?"}
  converse:
    messages:
      - role: user
        content:
          - {document: {format: txt, name: Document 1, source: {text: Snow at noon.}, citations: {enabled: true}}}
          - {text: "How is the weather in Oslo?"}
    inferenceConfig: {maxTokens: 4000}
