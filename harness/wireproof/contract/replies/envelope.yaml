# What surrounds each reply. In every format, 40 of the input tokens are cached and 12 of the output are thought.
usage: {input: 100, output: 20}
body:
  by_format:
    chat:
      id: chatcmpl-first
      object: chat.completion
      created: 1772366400
      model: served-2026-02-01
      usage:
        prompt_tokens: 100
        completion_tokens: 20
        total_tokens: 120
        prompt_tokens_details: {cached_tokens: 40}
        completion_tokens_details: {reasoning_tokens: 12}
    responses:
      id: resp_first
      object: response
      created_at: 1772366400
      model: served-2026-02-01
      status: completed
      parallel_tool_calls: true
      tool_choice: auto
      tools: []
      usage:
        input_tokens: 100
        output_tokens: 20
        total_tokens: 120
        input_tokens_details: {cached_tokens: 40, cache_write_tokens: 0}
        output_tokens_details: {reasoning_tokens: 12}
    messages:
      id: msg_first
      type: message
      role: assistant
      model: served-2026-02-01
      stop_sequence: null
      usage: {input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 20}
    gemini:
      responseId: first
      modelVersion: served-2026-02-01
      usageMetadata:
        promptTokenCount: 100
        cachedContentTokenCount: 40
        candidatesTokenCount: 8
        thoughtsTokenCount: 12
        totalTokenCount: 120
    interactions:
      id: v1_first
      object: interaction
      model: served-2026-02-01
      created: "2026-03-01T12:00:00Z"
      updated: "2026-03-01T12:00:00Z"
      usage:
        total_input_tokens: 100
        total_cached_tokens: 40
        total_output_tokens: 8
        total_thought_tokens: 12
        total_tokens: 120
    converse:
      usage: {inputTokens: 60, cacheReadInputTokens: 40, outputTokens: 20, totalTokens: 120}
      metrics: {latencyMs: 412}
