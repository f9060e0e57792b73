tier: extended
why: Claude does not think when the request ends in an assistant turn, and serves it all the same.
source: https://github.com/router-for-me/CLIProxyAPI/pull/2509
about: [reasoning.budget, text]
faults: [incompatible-parameters, trailing-assistant-turn]
request:
  gemini:
    contents:
      - {role: user, parts: [{text: "Is 391 a prime?"}]}
      - {role: model, parts: [{text: "In short,"}]}
    generationConfig: {thinkingConfig: {thinkingBudget: 2048}}
