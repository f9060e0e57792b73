tier: extended
why: Bedrock names the stop sequence that was met, if it is asked to.
source: Converse's `additionalModelResponseFieldPaths`.
request:
  messages:
    max_tokens: 1024
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    stop_sequences: [END]
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    stop: [END]
response:
  converse:
    output: {message: {role: assistant, content: [{text: Mild.}]}}
    stopReason: stop_sequence
    usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}
    metrics: {latencyMs: 412}
    additionalModelResponseFields: {stop_sequence: END}
