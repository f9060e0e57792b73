tier: extended
why: A model that does not reason refuses the setting, so the client has to be told.
source: https://github.com/agentgateway/agentgateway/pull/3518
about: [reasoning.budget]
faults: [effort-mistranslated]
models: {chat: gpt-4.1, responses: gpt-4.1}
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
