tier: extended
why: Gemini takes budgets that are below the 1024 that Claude demands.
source: https://github.com/themaximalist/llm.js/issues/30
about: [reasoning.budget]
faults: [thinking-budget-out-of-range]
request:
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: 256}}
