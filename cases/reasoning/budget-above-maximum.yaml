tier: extended
why: Claude takes budgets that are above the highest of Gemini 2.5 Flash.
source: https://github.com/BerriAI/litellm/pull/38836
about: [reasoning.budget]
faults: [thinking-budget-out-of-range]
models: {gemini: gemini-2.5-flash}
request:
  messages:
    max_tokens: 32000
    messages: [{role: user, content: "Is 391 a prime?"}]
    thinking: {type: enabled, budget_tokens: 30000}
  converse:
    messages: [{role: user, content: [{text: "Is 391 a prime?"}]}]
    inferenceConfig: {maxTokens: 32000}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 30000}}
