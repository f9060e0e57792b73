tier: extended
why: Off must stop a model that reasons by default, and not merely hide its thoughts.
source: https://github.com/mozilla-ai/any-llm/issues/1293
about: [reasoning.mode]
faults: [effort-mistranslated]
models: {messages: claude-sonnet-5, gemini: gemini-2.5-flash, converse: us.anthropic.claude-sonnet-5}
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: none
  responses:
    input: [{role: user, content: "Is 391 a prime?"}]
    reasoning: {effort: none}
  messages:
    max_tokens: 1024
    messages: [{role: user, content: "Is 391 a prime?"}]
    thinking: {type: disabled}
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: 0}}
  converse:
    messages: [{role: user, content: [{text: "Is 391 a prime?"}]}]
    additionalModelRequestFields: {thinking: {type: disabled}}
