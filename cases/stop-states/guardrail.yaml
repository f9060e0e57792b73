tier: core
why: A guardrail's canned words are no answer, and must not end as one.
source: recording d93e26494e5f
about: [text, stop.state]
response:
  converse:
    output: {message: {role: assistant, content: [{text: I cannot help with that.}]}}
    stopReason: guardrail_intervened
    usage: {inputTokens: 0, outputTokens: 0, totalTokens: 0}
    metrics: {latencyMs: 412}
