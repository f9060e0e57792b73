tier: extended
why: OpenAI refuses top_k, which Claude and Gemini take.
source: The providers' SDK types.
about: [setting.top_k]
request:
  messages:
    max_tokens: 1024
    messages: [{role: user, content: Name a colour.}]
    top_k: 40
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {topK: 40}
