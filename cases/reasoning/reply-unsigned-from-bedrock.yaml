tier: extended
why: Open models on Bedrock reason without a signature, after an empty text block.
source: recording 47aaf4c8fdef
about: [reasoning.text, text]
models: {converse: "openai.gpt-oss-120b-1:0"}
response:
  converse:
    output:
      message:
        role: assistant
        content: [{text: ""}, {reasoningContent: {reasoningText: {text: Any colour will do.}}}, {text: Green.}]
    stopReason: end_turn
    usage: {inputTokens: 88, outputTokens: 13, totalTokens: 101}
    metrics: {latencyMs: 412}
