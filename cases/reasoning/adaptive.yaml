tier: extended
why: A client may switch reasoning on and leave its amount to the model.
source: The providers' SDK types.
about: [reasoning.mode]
models: {messages: claude-sonnet-4-6, gemini: gemini-2.5-flash-lite, converse: us.anthropic.claude-sonnet-4-6}
request:
  messages:
    max_tokens: 16000
    messages: [{role: user, content: "Is 391 a prime?"}]
    thinking: {type: adaptive}
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: -1}}
  converse:
    messages: [{role: user, content: [{text: "Is 391 a prime?"}]}]
    inferenceConfig: {maxTokens: 16000}
    additionalModelRequestFields: {thinking: {type: adaptive}}
