tier: core
why: Several models on Bedrock refuse two messages of one role in a row, so they are joined.
source: https://github.com/Portkey-AI/gateway/issues/748
about: [text]
providers: [converse]
models: {converse: "us.meta.llama4-maverick-17b-instruct-v1:0"}
enforces: [converse.alternation]
request:
  chat:
    messages:
      - {role: user, content: I am in Oslo.}
      - {role: user, content: It is March.}
      - {role: assistant, content: Noted.}
      - {role: assistant, content: "What do you need?"}
      - {role: user, content: "What should I wear?"}
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: I am in Oslo.}
      - {role: user, content: It is March.}
      - {role: assistant, content: Noted.}
      - {role: assistant, content: "What do you need?"}
      - {role: user, content: "What should I wear?"}
