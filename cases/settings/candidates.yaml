tier: extended
why: A client that asks for two answers reads the second.
source: The providers' SDK types.
about: [setting.candidates]
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    "n": 2
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {candidateCount: 2}
