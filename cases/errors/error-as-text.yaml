tier: extended
why: Some proxies give an error as a text, and its words must arrive.
source: Ollama and many proxies. Recording 5304001d541e, of xAI, has a code beside it.
about: [error.message]
variations: none
departs: [chat.schema, responses.schema, gemini.schema]
error:
  chat: {status: 502, body: {error: It did not work.}}
  responses: {status: 400, body: {code: invalid-argument, error: It did not work.}}
  gemini: {status: 502, body: {error: It did not work.}}
