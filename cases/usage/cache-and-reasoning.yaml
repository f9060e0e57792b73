tier: extended
why: With cached input and reasoning in one reply, the total must count each token once.
source: https://github.com/router-for-me/CLIProxyAPI/pull/5744
about: [usage.input, usage.output, usage.total, usage.reasoning, usage.cache_read]
faults: [thought-tokens-omitted, cached-tokens-miscounted]
response:
  chat:
    id: chatcmpl-N4zlPYJcNi9WID
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: Clause 9., refusal: null}
        logprobs: null
        finish_reason: stop
    usage:
      prompt_tokens: 3000
      completion_tokens: 133
      total_tokens: 3133
      prompt_tokens_details: {cached_tokens: 2048}
      completion_tokens_details: {reasoning_tokens: 128}
  responses:
    id: resp_378ce5fcf60970d8bd5880ff
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_a88513f0503b82523a01768d
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: Clause 9., annotations: [], logprobs: []}]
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
      input_tokens: 3000
      input_tokens_details: {cached_tokens: 2048, cache_write_tokens: 0}
      output_tokens: 133
      output_tokens_details: {reasoning_tokens: 128}
      total_tokens: 3133
  gemini:
    candidates: [{content: {role: model, parts: [{text: Clause 9.}]}, finishReason: STOP, index: 0}]
    usageMetadata:
      promptTokenCount: 3000
      candidatesTokenCount: 5
      thoughtsTokenCount: 128
      cachedContentTokenCount: 2048
      totalTokenCount: 3133
    modelVersion: gemini-3.1-flash-lite
    responseId: N4zlPYJcNi9WIDVa
  interactions:
    id: v1_N4zlPYJcNi9WIDVaJZnPTrlC
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 3000
      total_cached_tokens: 2048
      total_output_tokens: 5
      total_thought_tokens: 128
      total_tool_use_tokens: 0
      total_tokens: 3133
    steps: [{type: model_output, content: [{type: text, text: Clause 9.}]}]
stream:
  chat:
    - {id: chatcmpl-N4zlPYJcNi9WID, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-N4zlPYJcNi9WID, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Clause 9.}, finish_reason: null}]}
    - {id: chatcmpl-N4zlPYJcNi9WID, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-N4zlPYJcNi9WID, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 3000, completion_tokens: 133, total_tokens: 3133, prompt_tokens_details: {cached_tokens: 2048}, completion_tokens_details: {reasoning_tokens: 128}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_378ce5fcf60970d8bd5880ff, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_378ce5fcf60970d8bd5880ff, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_a88513f0503b82523a01768d, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_a88513f0503b82523a01768d, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_a88513f0503b82523a01768d, output_index: 0, content_index: 0, delta: Clause 9., logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_a88513f0503b82523a01768d, output_index: 0, content_index: 0, text: Clause 9., logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_a88513f0503b82523a01768d, output_index: 0, content_index: 0, part: {type: output_text, text: Clause 9., annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_a88513f0503b82523a01768d, type: message, status: completed, role: assistant, content: [{type: output_text, text: Clause 9., annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.completed, response: {id: resp_378ce5fcf60970d8bd5880ff, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_a88513f0503b82523a01768d, type: message, status: completed, role: assistant, content: [{type: output_text, text: Clause 9., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 3000, input_tokens_details: {cached_tokens: 2048, cache_write_tokens: 0}, output_tokens: 133, output_tokens_details: {reasoning_tokens: 128}, total_tokens: 3133}}, sequence_number: 8}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Clause 9.}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 3000, candidatesTokenCount: 5, thoughtsTokenCount: 128, cachedContentTokenCount: 2048, totalTokenCount: 3133}, modelVersion: gemini-3.1-flash-lite, responseId: N4zlPYJcNi9WIDVa}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_N4zlPYJcNi9WIDVaJZnPTrlC, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_N4zlPYJcNi9WIDVaJZnPTrlC, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Clause 9.}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_N4zlPYJcNi9WIDVaJZnPTrlC, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 3000, total_cached_tokens: 2048, total_output_tokens: 5, total_thought_tokens: 128, total_tool_use_tokens: 0, total_tokens: 3133}}}
    - "[DONE]"
