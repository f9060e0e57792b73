tier: extended
why: Claude and OpenAI refuse a temperature while they reason, and Gemini does not.
source: https://github.com/router-for-me/CLIProxyAPI/pull/2509
about: [reasoning.budget, setting.temperature]
faults: [incompatible-parameters]
models: {chat: gpt-5.5, responses: gpt-5.5}
request:
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: 2048}, temperature: 0}
