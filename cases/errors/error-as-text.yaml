tier: extended
why: Some proxies give an error as a text, and its words must arrive.
source: Ollama and many proxies.
about: [error.status]
variations: none
departs: [chat.schema, gemini.schema]
error:
  chat: {status: 502, body: {error: The upstream is down.}}
  gemini: {status: 502, body: {error: The upstream is down.}}
