tier: extended
why: Each of two thoughts returns with its own signature.
source: The providers' SDK types.
next_turn: {echo: everything}
response:
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: thinking, thinking: Look up., signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
      - {type: thinking, thinking: Ask the tool., signature: EkQKAPv//iBzaWduZWQgb25jZSBtb3Jl}
      - {type: tool_use, id: toolu_1, name: get_weather, input: {city: Oslo}}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
  converse:
    output:
      message:
        role: assistant
        content:
          - {reasoningContent: {reasoningText: {text: Look up., signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}}}
          - {reasoningContent: {reasoningText: {text: Ask the tool., signature: EkQKAPv//iBzaWduZWQgb25jZSBtb3Jl}}}
          - {toolUse: {toolUseId: toolu_1, name: get_weather, input: {city: Oslo}}}
    stopReason: tool_use
    usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}
    metrics: {latencyMs: 412}
