tier: extended
why: Google's formats count thoughts beside the output, and the others count them inside it.
source: https://github.com/Portkey-AI/gateway/pull/1458
about: [usage.input, usage.output, usage.reasoning]
faults: [thought-tokens-omitted]
response:
  chat:
    id: chatcmpl-KEXnItBRicG9aI
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: It is 391., refusal: null}
        logprobs: null
        finish_reason: stop
    usage:
      prompt_tokens: 18
      completion_tokens: 55
      total_tokens: 73
      prompt_tokens_details: {cached_tokens: 0}
      completion_tokens_details: {reasoning_tokens: 50}
  responses:
    id: resp_2845e722d05189c1bd688edb
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_c3c10594529942225f266356
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: It is 391., annotations: [], logprobs: []}]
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
      input_tokens: 18
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 55
      output_tokens_details: {reasoning_tokens: 50}
      total_tokens: 73
  messages:
    id: msg_01KEXnItBRicG9aI7b
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: It is 391.}]
    stop_reason: end_turn
    stop_sequence: null
    usage:
      input_tokens: 18
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 0
      output_tokens: 55
      output_tokens_details: {thinking_tokens: 50}
  gemini:
    candidates: [{content: {role: model, parts: [{text: It is 391.}]}, finishReason: STOP, index: 0}]
    usageMetadata:
      promptTokenCount: 18
      candidatesTokenCount: 5
      thoughtsTokenCount: 50
      totalTokenCount: 73
    modelVersion: gemini-3.1-flash-lite
    responseId: KEXnItBRicG9aI7b
  interactions:
    id: v1_KEXnItBRicG9aI7bVSj6Rj6P
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 18
      total_cached_tokens: 0
      total_output_tokens: 5
      total_thought_tokens: 50
      total_tool_use_tokens: 0
      total_tokens: 73
    steps: [{type: model_output, content: [{type: text, text: It is 391.}]}]
stream:
  chat:
    - {id: chatcmpl-KEXnItBRicG9aI, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-KEXnItBRicG9aI, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: It is}, finish_reason: null}]}
    - {id: chatcmpl-KEXnItBRicG9aI, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " 391."}, finish_reason: null}]}
    - {id: chatcmpl-KEXnItBRicG9aI, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-KEXnItBRicG9aI, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 18, completion_tokens: 55, total_tokens: 73, prompt_tokens_details: {cached_tokens: 0}, completion_tokens_details: {reasoning_tokens: 50}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_2845e722d05189c1bd688edb, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_2845e722d05189c1bd688edb, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_c3c10594529942225f266356, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_c3c10594529942225f266356, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_c3c10594529942225f266356, output_index: 0, content_index: 0, delta: It is, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_c3c10594529942225f266356, output_index: 0, content_index: 0, delta: " 391.", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_c3c10594529942225f266356, output_index: 0, content_index: 0, text: It is 391., logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_c3c10594529942225f266356, output_index: 0, content_index: 0, part: {type: output_text, text: It is 391., annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_c3c10594529942225f266356, type: message, status: completed, role: assistant, content: [{type: output_text, text: It is 391., annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_2845e722d05189c1bd688edb, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_c3c10594529942225f266356, type: message, status: completed, role: assistant, content: [{type: output_text, text: It is 391., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 18, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 55, output_tokens_details: {reasoning_tokens: 50}, total_tokens: 73}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01KEXnItBRicG9aI7b, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 18, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: It is}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " 391."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 18, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 55, output_tokens_details: {thinking_tokens: 50}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: It is}]}, index: 0}], usageMetadata: {promptTokenCount: 18, totalTokenCount: 18}, modelVersion: gemini-3.1-flash-lite, responseId: KEXnItBRicG9aI7b}
    - {candidates: [{content: {role: model, parts: [{text: " 391."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 18, candidatesTokenCount: 5, thoughtsTokenCount: 50, totalTokenCount: 73}, modelVersion: gemini-3.1-flash-lite, responseId: KEXnItBRicG9aI7b}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_KEXnItBRicG9aI7bVSj6Rj6P, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_KEXnItBRicG9aI7bVSj6Rj6P, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: It is}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " 391."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_KEXnItBRicG9aI7bVSj6Rj6P, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 18, total_cached_tokens: 0, total_output_tokens: 5, total_thought_tokens: 50, total_tool_use_tokens: 0, total_tokens: 73}}}
    - "[DONE]"
