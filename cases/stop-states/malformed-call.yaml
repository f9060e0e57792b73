tier: extended
why: A call that the model failed to write is a failed turn, which an agent retries, and not an empty answer.
source: The providers' SDK types.
about: [stop.state]
response:
  gemini:
    candidates:
      - content: {role: model}
        finishReason: MALFORMED_FUNCTION_CALL
        index: 0
        finishMessage: "Malformed function call: get_weather(city="
    usageMetadata: {promptTokenCount: 88, totalTokenCount: 88}
    modelVersion: gemini-3.1-flash-lite
    responseId: GGjglRtuBmGuXqac
  interactions:
    id: v1_GGjglRtuBmGuXqacdmv1jH9Z
    object: interaction
    model: gemini-3.1-flash-lite
    status: failed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 88
      total_cached_tokens: 0
      total_output_tokens: 0
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 88
    steps: []
    errors:
      - {code: malformed_function_call, message: The model wrote a function call that could not be parsed.}
  converse:
    output: {message: {role: assistant, content: []}}
    stopReason: malformed_tool_use
    usage: {inputTokens: 88, outputTokens: 0, totalTokens: 88}
    metrics: {latencyMs: 412}
stream:
  gemini:
    - {candidates: [{content: {role: model}, finishReason: MALFORMED_FUNCTION_CALL, index: 0, finishMessage: "Malformed function call: get_weather(city="}], usageMetadata: {promptTokenCount: 88, totalTokenCount: 88}, modelVersion: gemini-3.1-flash-lite, responseId: GGjglRtuBmGuXqac}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_GGjglRtuBmGuXqacdmv1jH9Z, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_GGjglRtuBmGuXqacdmv1jH9Z, status: in_progress}
    - {event_type: error, error: {code: malformed_function_call, message: The model wrote a function call that could not be parsed.}}
  converse:
    - {messageStart: {role: assistant}}
    - {messageStop: {stopReason: malformed_tool_use}}
    - {metadata: {usage: {inputTokens: 88, outputTokens: 0, totalTokens: 88}, metrics: {latencyMs: 412}}}
