tier: extended
why: A Chat client that sets include_usage reads the counts from a last chunk without choices.
source: https://github.com/mozilla-ai/any-llm/pull/1392
about: [usage.input, usage.output]
faults: [usage-chunk-shape]
phases: [stream]
enforces: [chat.stream.usage-chunk]
request:
  chat: {messages: [{role: user, content: "Name Norway's capital."}], stream_options: {include_usage: true}}
stream:
  chat:
    - {id: chatcmpl-ecvl5WLz7b6WWK, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-ecvl5WLz7b6WWK, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Oslo is the capital}, finish_reason: null}]}
    - {id: chatcmpl-ecvl5WLz7b6WWK, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " of Norway."}, finish_reason: null}]}
    - {id: chatcmpl-ecvl5WLz7b6WWK, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-ecvl5WLz7b6WWK, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 15, completion_tokens: 9, total_tokens: 24}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_79cbe5e56f8bcfb6fa5be58a, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_79cbe5e56f8bcfb6fa5be58a, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_6beeacc68958ff647ab330df, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_6beeacc68958ff647ab330df, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_6beeacc68958ff647ab330df, output_index: 0, content_index: 0, delta: Oslo is the capital, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_6beeacc68958ff647ab330df, output_index: 0, content_index: 0, delta: " of Norway.", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_6beeacc68958ff647ab330df, output_index: 0, content_index: 0, text: Oslo is the capital of Norway., logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_6beeacc68958ff647ab330df, output_index: 0, content_index: 0, part: {type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_6beeacc68958ff647ab330df, type: message, status: completed, role: assistant, content: [{type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.completed, response: {id: resp_79cbe5e56f8bcfb6fa5be58a, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_6beeacc68958ff647ab330df, type: message, status: completed, role: assistant, content: [{type: output_text, text: Oslo is the capital of Norway., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 15, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 9, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 24}}, sequence_number: 9}
  messages:
    - {type: message_start, message: {id: msg_01ecvl5WLz7b6WWKNN, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 15, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Oslo is the capital}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " of Norway."}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 15, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 9}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Oslo is the capital}]}, index: 0}], usageMetadata: {promptTokenCount: 15, totalTokenCount: 15}, modelVersion: gemini-3.1-flash-lite, responseId: ecvl5WLz7b6WWKNN}
    - {candidates: [{content: {role: model, parts: [{text: " of Norway."}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 15, candidatesTokenCount: 9, totalTokenCount: 24}, modelVersion: gemini-3.1-flash-lite, responseId: ecvl5WLz7b6WWKNN}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_ecvl5WLz7b6WWKNNQZZzPeau, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_ecvl5WLz7b6WWKNNQZZzPeau, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Oslo is the capital}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " of Norway."}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_ecvl5WLz7b6WWKNNQZZzPeau, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 15, total_cached_tokens: 0, total_output_tokens: 9, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 24}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Oslo is the capital}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " of Norway."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 15, outputTokens: 9, totalTokens: 24}, metrics: {latencyMs: 412}}}
