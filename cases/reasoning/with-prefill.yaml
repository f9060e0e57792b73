tier: extended
why: Claude refuses a final assistant turn while thinking is on.
source: https://github.com/router-for-me/CLIProxyAPI/pull/2509
about: [reasoning.budget, text]
faults: [incompatible-parameters, trailing-assistant-turn]
models: {chat: gpt-5, responses: gpt-5}
request:
  gemini:
    contents:
      - {role: user, parts: [{text: "Is 391 a prime?"}]}
      - {role: model, parts: [{text: "In short,"}]}
    generationConfig: {thinkingConfig: {thinkingBudget: 2048}}
