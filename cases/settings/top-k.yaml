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
  converse:
    messages: [{role: user, content: [{text: Name a colour.}]}]
    additionalModelRequestFields: {top_k: 40}
