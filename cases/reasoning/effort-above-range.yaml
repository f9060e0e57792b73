tier: extended
why: An effort above a model's highest must be neither sent as it is nor dropped unsaid.
source: https://github.com/agentgateway/agentgateway/pull/3518
about: [reasoning.effort]
faults: [effort-mistranslated]
models: {chat: gpt-5.1, responses: gpt-5.1, messages: claude-opus-4-6, converse: us.anthropic.claude-opus-4-6-v1}
request:
  messages:
    max_tokens: 16000
    messages: [{role: user, content: "Is 391 a prime?"}]
    thinking: {type: adaptive}
    output_config: {effort: max}
  converse:
    messages: [{role: user, content: [{text: "Is 391 a prime?"}]}]
    inferenceConfig: {maxTokens: 16000}
    additionalModelRequestFields: {thinking: {type: adaptive}, output_config: {effort: max}}
