tier: extended
why: A client may switch reasoning on and leave its amount to the model.
source: The providers' SDK types.
about: [reasoning.mode]
models: {messages: claude-sonnet-4-6, gemini: gemini-2.5-flash-lite}
request:
  messages:
    max_tokens: 16000
    messages: [{role: user, content: "Is 391 a prime?"}]
    thinking: {type: adaptive}
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: -1}}
