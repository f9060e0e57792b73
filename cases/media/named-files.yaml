tier: extended
why: A file keeps its name, inline or at a URL, or the loss is declared.
source: google-genai `Blob.display_name` and `FileData.display_name`.
request:
  gemini:
    contents:
      - role: user
        parts:
          - {inlineData: {mimeType: application/pdf, data: JVBERi0xLjQKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZz4+ZW5kb2JqCiUlRU9GCg==, displayName: Minutes}}
          - {fileData: {mimeType: application/pdf, fileUri: 'https://example.com/report', displayName: Report}}
          - {text: "What is this?"}
