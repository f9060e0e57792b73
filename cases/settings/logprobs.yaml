tier: extended
why: Classifiers read the probabilities, and each format asks for them differently.
source: The providers' SDK types.
about: [setting.logprobs, setting.top_logprobs]
models: {gemini: gemini-2.0-flash}
request:
  chat:
    messages: [{role: user, content: Name a colour.}]
    logprobs: true
    top_logprobs: 3
  responses:
    input: [{role: user, content: Name a colour.}]
    include: [message.output_text.logprobs]
    top_logprobs: 3
  gemini:
    contents: [{role: user, parts: [{text: Name a colour.}]}]
    generationConfig: {responseLogprobs: true, logprobs: 3}
