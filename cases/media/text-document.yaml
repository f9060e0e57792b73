tier: extended
why: A plain-text document is text in Messages and base64 in Gemini.
source: https://github.com/BerriAI/litellm/pull/38267
about: [media]
faults: [document-dropped]
request:
  messages:
    max_tokens: 1024
    messages:
      - role: user
        content:
          - {type: document, source: {type: text, media_type: text/plain, data: "Two tickets. Total: 42"}}
          - {type: text, text: "What is the total?"}
  gemini:
    contents:
      - role: user
        parts:
          - {inlineData: {mimeType: text/plain, data: VHdvIHRpY2tldHMuIFRvdGFsOiA0Mg==}}
          - {text: "What is the total?"}
  converse:
    messages:
      - role: user
        content:
          - {document: {format: txt, name: Document 1, source: {bytes: VHdvIHRpY2tldHMuIFRvdGFsOiA0Mg==}}}
          - {text: "What is the total?"}
