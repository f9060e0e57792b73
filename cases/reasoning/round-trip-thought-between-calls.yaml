tier: extended
why: A signed thought between two calls stays where it was.
source: The providers' SDK types.
next_turn: {echo: everything}
response:
  messages:
    id: msg_017Qx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: thinking, thinking: Oslo first., signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}
      - {type: tool_use, id: toolu_1, name: get_weather, input: {city: Oslo}}
      - {type: thinking, thinking: Then Lima., signature: EkQKAPv//iBzaWduZWQgb25jZSBtb3Jl}
      - {type: tool_use, id: toolu_2, name: get_weather, input: {city: Lima}}
      - {type: text, text: Asked.}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 28, output_tokens: 9}
  converse:
    output:
      message:
        role: assistant
        content:
          - {reasoningContent: {reasoningText: {text: Oslo first., signature: EkQKAPv//iBzaWduZWQgYnkgdGhlIG1vZGVs}}}
          - {toolUse: {toolUseId: toolu_1, name: get_weather, input: {city: Oslo}}}
          - {reasoningContent: {reasoningText: {text: Then Lima., signature: EkQKAPv//iBzaWduZWQgb25jZSBtb3Jl}}}
          - {toolUse: {toolUseId: toolu_2, name: get_weather, input: {city: Lima}}}
          - {text: Asked.}
    stopReason: tool_use
    usage: {inputTokens: 28, outputTokens: 9, totalTokens: 37}
    metrics: {latencyMs: 412}
