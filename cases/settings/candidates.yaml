tier: extended
why: A client that asks for two answers reads the second.
source: The providers' SDK types.
about: [setting.candidates]
models: {chat: gpt-4.1, gemini: gemini-2.5-flash}
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    "n": 2
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {candidateCount: 2}
