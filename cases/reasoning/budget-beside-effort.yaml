tier: extended
why: Claude takes a budget and an effort together, and most others take only one.
source: The providers' SDK types.
variations: none
models: {messages: claude-opus-4-5, converse: "us.anthropic.claude-opus-4-5-20251101-v1:0"}
request:
  messages:
    max_tokens: 4096
    messages: [{role: user, content: "How is the weather in Oslo?"}]
    thinking: {type: enabled, budget_tokens: 2048}
    output_config: {effort: low}
  converse:
    messages: [{role: user, content: [{text: "How is the weather in Oslo?"}]}]
    inferenceConfig: {maxTokens: 4096}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 2048}, output_config: {effort: low}}
