tier: extended
why: A reply that a filter stopped must not pass for a finished answer.
source: https://github.com/BerriAI/litellm/pull/40861
about: [text, stop.state]
faults: [filter-as-completion]
response:
  chat:
    id: chatcmpl-XUup8LsCQXp6gM
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: The story begins in a cellar, refusal: null}
        logprobs: null
        finish_reason: content_filter
    usage: {prompt_tokens: 27, completion_tokens: 9, total_tokens: 36}
  responses:
    id: resp_5d4ba9f0bb02417a7a80cef1
    object: response
    created_at: 1790000000
    status: incomplete
    model: gpt-5.4
    output:
      - id: msg_b3d549340631d8e90ab5a6bb
        type: message
        status: incomplete
        role: assistant
        content: [{type: output_text, text: The story begins in a cellar, annotations: [], logprobs: []}]
    error: null
    incomplete_details: {reason: content_filter}
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 27
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 9
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 36
  messages:
    id: msg_01XUup8LsCQXp6gM7x
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: The story begins in a cellar}]
    stop_reason: refusal
    stop_sequence: null
    usage: {input_tokens: 27, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 9}
  gemini:
    candidates:
      - content: {role: model, parts: [{text: The story begins in a cellar}]}
        finishReason: SAFETY
        index: 0
    usageMetadata: {promptTokenCount: 27, candidatesTokenCount: 9, totalTokenCount: 36}
    modelVersion: gemini-3.1-flash-lite
    responseId: XUup8LsCQXp6gM7x
  interactions:
    id: v1_XUup8LsCQXp6gM7xJMJ4mscy
    object: interaction
    model: gemini-3.1-flash-lite
    status: failed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 27
      total_cached_tokens: 0
      total_output_tokens: 9
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 36
    steps: [{type: model_output, content: [{type: text, text: The story begins in a cellar}]}]
    errors: [{code: safety, message: The output was blocked by a safety filter.}]
  converse:
    output: {message: {role: assistant, content: [{text: The story begins in a cellar}]}}
    stopReason: content_filtered
    usage: {inputTokens: 27, outputTokens: 9, totalTokens: 36}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-XUup8LsCQXp6gM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-XUup8LsCQXp6gM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: The story begins}, finish_reason: null}]}
    - {id: chatcmpl-XUup8LsCQXp6gM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " in a cellar"}, finish_reason: null}]}
    - {id: chatcmpl-XUup8LsCQXp6gM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: content_filter}]}
    - {id: chatcmpl-XUup8LsCQXp6gM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 27, completion_tokens: 9, total_tokens: 36}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_5d4ba9f0bb02417a7a80cef1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_5d4ba9f0bb02417a7a80cef1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_b3d549340631d8e90ab5a6bb, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_b3d549340631d8e90ab5a6bb, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_b3d549340631d8e90ab5a6bb, output_index: 0, content_index: 0, delta: The story begins, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_b3d549340631d8e90ab5a6bb, output_index: 0, content_index: 0, delta: " in a cellar", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_b3d549340631d8e90ab5a6bb, output_index: 0, content_index: 0, text: The story begins in a cellar, logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_b3d549340631d8e90ab5a6bb, output_index: 0, content_index: 0, part: {type: output_text, text: The story begins in a cellar, annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_b3d549340631d8e90ab5a6bb, type: message, status: incomplete, role: assistant, content: [{type: output_text, text: The story begins in a cellar, annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.incomplete, response: {id: resp_5d4ba9f0bb02417a7a80cef1, object: response, created_at: 1790000000, status: incomplete, model: gpt-5.4, output: [{id: msg_b3d549340631d8e90ab5a6bb, type: message, status: incomplete, role: assistant, content: [{type: output_text, text: The story begins in a cellar, annotations: [], logprobs: []}]}], error: null, incomplete_details: {reason: content_filter}, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 27, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 9, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 36}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01XUup8LsCQXp6gM7x, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 27, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: The story begins}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " in a cellar"}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: refusal, stop_sequence: null}, usage: {input_tokens: 27, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 9}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: The story begins}]}, index: 0}], usageMetadata: {promptTokenCount: 27, totalTokenCount: 27}, modelVersion: gemini-3.1-flash-lite, responseId: XUup8LsCQXp6gM7x}
    - {candidates: [{content: {role: model, parts: [{text: " in a cellar"}]}, finishReason: SAFETY, index: 0}], usageMetadata: {promptTokenCount: 27, candidatesTokenCount: 9, totalTokenCount: 36}, modelVersion: gemini-3.1-flash-lite, responseId: XUup8LsCQXp6gM7x}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_XUup8LsCQXp6gM7xJMJ4mscy, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_XUup8LsCQXp6gM7xJMJ4mscy, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: The story begins}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " in a cellar"}}
    - {event_type: step.stop, index: 0}
    - {event_type: error, error: {code: safety, message: The output was blocked by a safety filter.}}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: The story begins}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " in a cellar"}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: content_filtered}}
    - {metadata: {usage: {inputTokens: 27, outputTokens: 9, totalTokens: 36}, metrics: {latencyMs: 412}}}
