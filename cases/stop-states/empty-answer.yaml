tier: extended
why: A model may end its turn with nothing to say, and that is neither an error nor a reason to invent text.
source: The providers' SDK types.
about: [text, stop.state]
response:
  chat:
    id: chatcmpl-gps1p7lbuMc67P
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: "", refusal: null}
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 31, completion_tokens: 1, total_tokens: 32}
  responses:
    id: resp_83ea6cd69ee56ee31cebeecf
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_b5f1df5a25674a7dc37ac79f
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: "", annotations: [], logprobs: []}]
    error: null
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 31
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 1
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 32
  messages:
    id: msg_01gps1p7lbuMc67PjQ
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: []
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 31, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}
  gemini:
    candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP, index: 0}]
    usageMetadata: {promptTokenCount: 31, candidatesTokenCount: 1, totalTokenCount: 32}
    modelVersion: gemini-3.1-flash-lite
    responseId: gps1p7lbuMc67PjQ
  interactions:
    id: v1_gps1p7lbuMc67PjQPJCGc5vX
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 31
      total_cached_tokens: 0
      total_output_tokens: 1
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 32
    steps: []
  converse:
    output: {message: {role: assistant, content: []}}
    stopReason: end_turn
    usage: {inputTokens: 31, outputTokens: 1, totalTokens: 32}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-gps1p7lbuMc67P, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-gps1p7lbuMc67P, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-gps1p7lbuMc67P, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 31, completion_tokens: 1, total_tokens: 32}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_83ea6cd69ee56ee31cebeecf, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_83ea6cd69ee56ee31cebeecf, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_b5f1df5a25674a7dc37ac79f, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_b5f1df5a25674a7dc37ac79f, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_b5f1df5a25674a7dc37ac79f, output_index: 0, content_index: 0, delta: "", logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_b5f1df5a25674a7dc37ac79f, output_index: 0, content_index: 0, text: "", logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_b5f1df5a25674a7dc37ac79f, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_b5f1df5a25674a7dc37ac79f, type: message, status: completed, role: assistant, content: [{type: output_text, text: "", annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.completed, response: {id: resp_83ea6cd69ee56ee31cebeecf, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_b5f1df5a25674a7dc37ac79f, type: message, status: completed, role: assistant, content: [{type: output_text, text: "", annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 31, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 1, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 32}}, sequence_number: 8}
  messages:
    - {type: message_start, message: {id: msg_01gps1p7lbuMc67PjQ, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 31, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 31, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 31, candidatesTokenCount: 1, totalTokenCount: 32}, modelVersion: gemini-3.1-flash-lite, responseId: gps1p7lbuMc67PjQ}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_gps1p7lbuMc67PjQPJCGc5vX, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_gps1p7lbuMc67PjQPJCGc5vX, status: in_progress}
    - {event_type: interaction.completed, interaction: {id: v1_gps1p7lbuMc67PjQPJCGc5vX, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 31, total_cached_tokens: 0, total_output_tokens: 1, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 32}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 31, outputTokens: 1, totalTokens: 32}, metrics: {latencyMs: 412}}}
