tier: extended
why: Claude models from 4.7 on refuse a budget, and need adaptive thinking.
source: Anthropic's page on API errors.
about: [reasoning.budget]
models: {messages: claude-opus-4-7}
request:
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: 4096}}
