tier: extended
why: Nova refuses a conversation that begins with a greeting from the assistant.
source: https://github.com/langgenius/dify/issues/12340
about: [text]
providers: [converse]
models: {converse: "us.amazon.nova-pro-v1:0"}
request:
  chat:
    messages: [{role: assistant, content: "Hello! How can I help?"}, {role: user, content: Name a colour.}]
  messages:
    max_tokens: 1024
    messages: [{role: assistant, content: "Hello! How can I help?"}, {role: user, content: Name a colour.}]
