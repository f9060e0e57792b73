tier: extended
why: A budget carries over exactly where the target takes one.
source: The providers' SDK types.
about: [reasoning.budget]
request:
  messages:
    max_tokens: 4096
    messages: [{role: user, content: "Is 391 a prime?"}]
    thinking: {type: enabled, budget_tokens: 2048}
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: 2048}}
  converse:
    messages: [{role: user, content: [{text: "Is 391 a prime?"}]}]
    inferenceConfig: {maxTokens: 4096}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 2048}}
