tier: extended
why: The effort sets the cost and the delay of an answer.
source: https://github.com/agentgateway/agentgateway/pull/3518
about: [reasoning.effort]
faults: [effort-mistranslated]
models: {messages: claude-opus-4-6, converse: us.anthropic.claude-opus-4-6-v1}
request:
  chat:
    messages: [{role: user, content: "Is 391 a prime?"}]
    reasoning_effort: low
  responses:
    input: [{role: user, content: "Is 391 a prime?"}]
    reasoning: {effort: low}
  messages:
    max_tokens: 16000
    messages: [{role: user, content: "Is 391 a prime?"}]
    thinking: {type: adaptive}
    output_config: {effort: low}
  gemini:
    contents: [{role: user, parts: [{text: "Is 391 a prime?"}]}]
    generationConfig: {thinkingConfig: {thinkingLevel: LOW}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Is 391 a prime?"}]}]
    generation_config: {thinking_level: low}
  converse:
    messages: [{role: user, content: [{text: "Is 391 a prime?"}]}]
    inferenceConfig: {maxTokens: 16000}
    additionalModelRequestFields: {thinking: {type: adaptive}, output_config: {effort: low}}
