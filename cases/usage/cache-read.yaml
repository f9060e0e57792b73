tier: core
why: Messages counts cached tokens beside the input, and the other formats count them inside it.
source: https://github.com/ogx-ai/ogx/pull/6415
about: [usage.input, usage.output, usage.cache_read]
variations: every
faults: [cached-tokens-miscounted, stream-usage-merged-wrongly]
response:
  chat:
    id: chatcmpl-igJAQOautmK3t3
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: Clause 4 covers it., refusal: null}
        logprobs: null
        finish_reason: stop
    usage:
      prompt_tokens: 4000
      completion_tokens: 7
      total_tokens: 4007
      prompt_tokens_details: {cached_tokens: 3072}
      completion_tokens_details: {reasoning_tokens: 0}
  responses:
    id: resp_8a024040e6aeb662bededdff
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_4082861bff928fa92bf2073f
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: Clause 4 covers it., annotations: [], logprobs: []}]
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
      input_tokens: 4000
      input_tokens_details: {cached_tokens: 3072, cache_write_tokens: 0}
      output_tokens: 7
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 4007
  messages:
    id: msg_01igJAQOautmK3t3ma
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: Clause 4 covers it.}]
    stop_reason: end_turn
    stop_sequence: null
    usage:
      input_tokens: 928
      cache_creation_input_tokens: 0
      cache_read_input_tokens: 3072
      output_tokens: 7
  gemini:
    candidates: [{content: {role: model, parts: [{text: Clause 4 covers it.}]}, finishReason: STOP, index: 0}]
    usageMetadata:
      promptTokenCount: 4000
      candidatesTokenCount: 7
      cachedContentTokenCount: 3072
      totalTokenCount: 4007
    modelVersion: gemini-3.1-flash-lite
    responseId: igJAQOautmK3t3ma
  interactions:
    id: v1_igJAQOautmK3t3maJZY2hHBq
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 4000
      total_cached_tokens: 3072
      total_output_tokens: 7
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 4007
    steps: [{type: model_output, content: [{type: text, text: Clause 4 covers it.}]}]
  converse:
    output: {message: {role: assistant, content: [{text: Clause 4 covers it.}]}}
    stopReason: end_turn
    usage: {inputTokens: 928, outputTokens: 7, totalTokens: 4007, cacheReadInputTokens: 3072}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-igJAQOautmK3t3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-igJAQOautmK3t3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Clause 4}, finish_reason: null}]}
    - {id: chatcmpl-igJAQOautmK3t3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " covers it."}, finish_reason: null}]}
    - {id: chatcmpl-igJAQOautmK3t3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-igJAQOautmK3t3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 4000, completion_tokens: 7, total_tokens: 4007, prompt_tokens_details: {cached_tokens: 3072}, completion_tokens_details: {reasoning_tokens: 0}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_8a024040e6aeb662bededdff, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_8a024040e6aeb662bededdff, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_4082861bff928fa92bf2073f, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_4082861bff928fa92bf2073f, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_4082861bff928fa92bf2073f, output_index: 0, content_index: 0, delta: Clause 4, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_4082861bff928fa92bf2073f, output_index: 0, content_index: 0, delta: " covers it.", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_4082861bff928fa92bf2073f, output_index: 0, content_index: 0, text: Clause 4 covers it., logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_4082861bff928fa92bf2073f, output_index: 0, content_index: 0, part: {type: output_text, text: Clause 4 covers it., annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_4082861bff928fa92bf2073f, type: message, status: completed, role: assistant, content: [{type: output_text, text: Clause 4 covers it., annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_8a024040e6aeb662bededdff, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_4082861bff928fa92bf2073f, type: message, status: completed, role: assistant, content: [{type: output_text, text: Clause 4 covers it., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 4000, input_tokens_details: {cached_tokens: 3072, cache_write_tokens: 0}, output_tokens: 7, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 4007}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01igJAQOautmK3t3ma, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 928, cache_creation_input_tokens: 0, cache_read_input_tokens: 3072, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Clause 4}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " covers it."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 928, cache_creation_input_tokens: 0, cache_read_input_tokens: 3072, output_tokens: 7}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Clause 4}]}, index: 0}], usageMetadata: {promptTokenCount: 4000, totalTokenCount: 4000}, modelVersion: gemini-3.1-flash-lite, responseId: igJAQOautmK3t3ma}
    - {candidates: [{content: {role: model, parts: [{text: " covers it."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 4000, candidatesTokenCount: 7, cachedContentTokenCount: 3072, totalTokenCount: 4007}, modelVersion: gemini-3.1-flash-lite, responseId: igJAQOautmK3t3ma}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_igJAQOautmK3t3maJZY2hHBq, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_igJAQOautmK3t3maJZY2hHBq, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Clause 4}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " covers it."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_igJAQOautmK3t3maJZY2hHBq, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 4000, total_cached_tokens: 3072, total_output_tokens: 7, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 4007}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Clause 4}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " covers it."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 928, outputTokens: 7, totalTokens: 4007, cacheReadInputTokens: 3072}, metrics: {latencyMs: 412}}}
