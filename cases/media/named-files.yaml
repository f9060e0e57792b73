tier: extended
why: A file keeps its name, inline or at a URL, or the loss is declared.
source: google-genai `Blob.display_name` and `FileData.display_name`, and anthropic `DocumentBlockParam.title`.
request:
  gemini:
    contents:
      - role: user
        parts:
          - {inlineData: {mimeType: application/pdf, data: JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg==, displayName: Minutes}}
          - {fileData: {mimeType: application/pdf, fileUri: 'https://example.com/report', displayName: Report}}
          - {text: "What is this?"}
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: document, title: Minutes, source: {type: base64, media_type: application/pdf, data: JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg==}}
          - {type: document, title: Report, source: {type: text, media_type: text/plain, data: Sales rose.}}
          - {type: text, text: "What is this?"}
