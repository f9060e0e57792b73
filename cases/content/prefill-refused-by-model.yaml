tier: extended
why: Newer Claude and Gemini models refuse a history that ends on the assistant.
source: https://github.com/decolua/9router/pull/3936
about: [text]
faults: [trailing-assistant-turn]
models: {messages: claude-sonnet-4-6, gemini: gemini-3.6-flash}
request:
  chat:
    messages:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
  responses:
    input:
      - {role: user, content: Name a colour.}
      - {role: assistant, content: Teal.}
