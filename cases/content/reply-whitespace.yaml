tier: core
why: A delta of white space alone is content, and trimming it breaks code and lists.
source: The providers' SDK types.
about: [text]
response:
  chat:
    id: chatcmpl-fycKO4RgeOzkSi
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message: {role: assistant, content: "def one():\n    return 1\n", refusal: null}
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 21, completion_tokens: 8, total_tokens: 29}
  responses:
    id: resp_7f270a3b846078ece44a2762
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_2327f617ae5ccda6db40285c
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: "def one():\n    return 1\n", annotations: [], logprobs: []}]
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
      input_tokens: 21
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 8
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 29
  messages:
    id: msg_01fycKO4RgeOzkSidi
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: "def one():\n    return 1\n"}]
    stop_reason: end_turn
    stop_sequence: null
    usage: {input_tokens: 21, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 8}
  gemini:
    candidates:
      - {content: {role: model, parts: [{text: "def one():\n    return 1\n"}]}, finishReason: STOP, index: 0}
    usageMetadata: {promptTokenCount: 21, candidatesTokenCount: 8, totalTokenCount: 29}
    modelVersion: gemini-3.1-flash-lite
    responseId: fycKO4RgeOzkSidi
  interactions:
    id: v1_fycKO4RgeOzkSidi3S6amVCY
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 21
      total_cached_tokens: 0
      total_output_tokens: 8
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 29
    steps: [{type: model_output, content: [{type: text, text: "def one():\n    return 1\n"}]}]
  converse:
    output: {message: {role: assistant, content: [{text: "def one():\n    return 1\n"}]}}
    stopReason: end_turn
    usage: {inputTokens: 21, outputTokens: 8, totalTokens: 29}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-fycKO4RgeOzkSi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-fycKO4RgeOzkSi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "def one():"}, finish_reason: null}]}
    - {id: chatcmpl-fycKO4RgeOzkSi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "\n"}, finish_reason: null}]}
    - {id: chatcmpl-fycKO4RgeOzkSi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "    "}, finish_reason: null}]}
    - {id: chatcmpl-fycKO4RgeOzkSi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "return 1\n"}, finish_reason: null}]}
    - {id: chatcmpl-fycKO4RgeOzkSi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-fycKO4RgeOzkSi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 21, completion_tokens: 8, total_tokens: 29}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_7f270a3b846078ece44a2762, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_7f270a3b846078ece44a2762, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_2327f617ae5ccda6db40285c, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_2327f617ae5ccda6db40285c, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_2327f617ae5ccda6db40285c, output_index: 0, content_index: 0, delta: "def one():", logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_2327f617ae5ccda6db40285c, output_index: 0, content_index: 0, delta: "\n", logprobs: [], sequence_number: 5}
    - {type: response.output_text.delta, item_id: msg_2327f617ae5ccda6db40285c, output_index: 0, content_index: 0, delta: "    ", logprobs: [], sequence_number: 6}
    - {type: response.output_text.delta, item_id: msg_2327f617ae5ccda6db40285c, output_index: 0, content_index: 0, delta: "return 1\n", logprobs: [], sequence_number: 7}
    - {type: response.output_text.done, item_id: msg_2327f617ae5ccda6db40285c, output_index: 0, content_index: 0, text: "def one():\n    return 1\n", logprobs: [], sequence_number: 8}
    - {type: response.content_part.done, item_id: msg_2327f617ae5ccda6db40285c, output_index: 0, content_index: 0, part: {type: output_text, text: "def one():\n    return 1\n", annotations: [], logprobs: []}, sequence_number: 9}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_2327f617ae5ccda6db40285c, type: message, status: completed, role: assistant, content: [{type: output_text, text: "def one():\n    return 1\n", annotations: [], logprobs: []}]}, sequence_number: 10}
    - {type: response.completed, response: {id: resp_7f270a3b846078ece44a2762, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_2327f617ae5ccda6db40285c, type: message, status: completed, role: assistant, content: [{type: output_text, text: "def one():\n    return 1\n", annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 21, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 8, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 29}}, sequence_number: 11}
  messages:
    - {type: message_start, message: {id: msg_01fycKO4RgeOzkSidi, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 21, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "def one():"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "\n"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "    "}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "return 1\n"}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 21, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 8}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "def one():"}]}, index: 0}], usageMetadata: {promptTokenCount: 21, totalTokenCount: 21}, modelVersion: gemini-3.1-flash-lite, responseId: fycKO4RgeOzkSidi}
    - {candidates: [{content: {role: model, parts: [{text: "\n"}]}, index: 0}], usageMetadata: {promptTokenCount: 21, totalTokenCount: 21}, modelVersion: gemini-3.1-flash-lite, responseId: fycKO4RgeOzkSidi}
    - {candidates: [{content: {role: model, parts: [{text: "    "}]}, index: 0}], usageMetadata: {promptTokenCount: 21, totalTokenCount: 21}, modelVersion: gemini-3.1-flash-lite, responseId: fycKO4RgeOzkSidi}
    - {candidates: [{content: {role: model, parts: [{text: "return 1\n"}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 21, candidatesTokenCount: 8, totalTokenCount: 29}, modelVersion: gemini-3.1-flash-lite, responseId: fycKO4RgeOzkSidi}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_fycKO4RgeOzkSidi3S6amVCY, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_fycKO4RgeOzkSidi3S6amVCY, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "def one():"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "\n"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "    "}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "return 1\n"}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_fycKO4RgeOzkSidi3S6amVCY, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 21, total_cached_tokens: 0, total_output_tokens: 8, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 29}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "def one():"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "\n"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "    "}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "return 1\n"}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 21, outputTokens: 8, totalTokens: 29}, metrics: {latencyMs: 412}}}
