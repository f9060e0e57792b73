tier: extended
why: Claude Code adds up a stream's input counts to decide when to compact, so a cached token counted twice halves its context.
source: https://github.com/ogx-ai/ogx/pull/6415
about: [usage.input, usage.output, usage.cache_read]
faults: [cached-tokens-miscounted, stream-usage-zero]
tags: [claude-code]
clients: [messages]
phases: [stream]
request:
  messages:
    max_tokens: 16000
    messages:
      - {role: user, content: [{type: text, text: "Are the tests green?", cache_control: {type: ephemeral}}]}
    tools:
      - name: Read
        description: Read a file.
        input_schema: {type: object, properties: {file_path: {type: string}}, required: [file_path]}
    system: [{type: text, text: You are a coding agent in a terminal., cache_control: {type: ephemeral}}]
  converse:
    system: [{text: You are a coding agent in a terminal.}, {cachePoint: {type: default}}]
    messages: [{role: user, content: [{text: "Are the tests green?"}, {cachePoint: {type: default}}]}]
    inferenceConfig: {maxTokens: 16000}
    toolConfig:
      tools:
        - toolSpec:
            name: Read
            description: Read a file.
            inputSchema: {json: {type: object, properties: {file_path: {type: string}}, required: [file_path]}}
stream:
  chat:
    - {id: chatcmpl-6GlCSGb0cKgq94, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-6GlCSGb0cKgq94, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: "Yes, all"}, finish_reason: null}]}
    - {id: chatcmpl-6GlCSGb0cKgq94, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " of them."}, finish_reason: null}]}
    - {id: chatcmpl-6GlCSGb0cKgq94, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-6GlCSGb0cKgq94, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 91250, completion_tokens: 7, total_tokens: 91257, prompt_tokens_details: {cached_tokens: 90112}, completion_tokens_details: {reasoning_tokens: 0}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_e869424866f470a82afbde01, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_e869424866f470a82afbde01, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_3c690a98a76eb498306c0b95, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_3c690a98a76eb498306c0b95, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_3c690a98a76eb498306c0b95, output_index: 0, content_index: 0, delta: "Yes, all", logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_3c690a98a76eb498306c0b95, output_index: 0, content_index: 0, delta: " of them.", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_3c690a98a76eb498306c0b95, output_index: 0, content_index: 0, text: "Yes, all of them.", logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_3c690a98a76eb498306c0b95, output_index: 0, content_index: 0, part: {type: output_text, text: "Yes, all of them.", annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_3c690a98a76eb498306c0b95, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Yes, all of them.", annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_e869424866f470a82afbde01, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_3c690a98a76eb498306c0b95, type: message, status: completed, role: assistant, content: [{type: output_text, text: "Yes, all of them.", annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 91250, input_tokens_details: {cached_tokens: 90112, cache_write_tokens: 0}, output_tokens: 7, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 91257}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_016GlCSGb0cKgq94Bu, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 1138, cache_creation_input_tokens: 0, cache_read_input_tokens: 90112, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "Yes, all"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " of them."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 1138, cache_creation_input_tokens: 0, cache_read_input_tokens: 90112, output_tokens: 7}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "Yes, all"}]}, index: 0}], usageMetadata: {promptTokenCount: 91250, totalTokenCount: 91250}, modelVersion: gemini-3.1-flash-lite, responseId: "6GlCSGb0cKgq94Bu"}
    - {candidates: [{content: {role: model, parts: [{text: " of them."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 91250, candidatesTokenCount: 7, cachedContentTokenCount: 90112, totalTokenCount: 91257}, modelVersion: gemini-3.1-flash-lite, responseId: "6GlCSGb0cKgq94Bu"}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_6GlCSGb0cKgq94Bu469BEMXg, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_6GlCSGb0cKgq94Bu469BEMXg, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "Yes, all"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " of them."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_6GlCSGb0cKgq94Bu469BEMXg, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 91250, total_cached_tokens: 90112, total_output_tokens: 7, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 91257}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: "Yes, all"}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " of them."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 1138, outputTokens: 7, totalTokens: 91257, cacheReadInputTokens: 90112}, metrics: {latencyMs: 412}}}
