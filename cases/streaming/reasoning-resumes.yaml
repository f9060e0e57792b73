tier: extended
why: A second stretch of reasoning, after text, needs a block of its own with deltas of its own type.
source: https://github.com/musistudio/claude-code-router/issues/1725
about: [text, reasoning.text]
faults: [block-lifecycle-broken, item-lifecycle-broken]
models: {chat: deepseek-reasoner}
phases: [stream]
request:
  chat: {messages: [{role: user, content: "Name Norway's capital."}], reasoning_effort: low}
  responses:
    input: [{role: user, content: "Name Norway's capital."}]
    reasoning: {effort: low, summary: auto}
    store: false
    include: [reasoning.encrypted_content]
  messages:
    max_tokens: 8192
    messages: [{role: user, content: "Name Norway's capital."}]
    thinking: {type: enabled, budget_tokens: 2048}
  gemini:
    contents: [{role: user, parts: [{text: "Name Norway's capital."}]}]
    generationConfig: {thinkingConfig: {thinkingBudget: 2048, includeThoughts: true}}
  interactions:
    input: [{type: user_input, content: [{type: text, text: "Name Norway's capital."}]}]
    generation_config: {thinking_level: low, thinking_summaries: auto}
    store: false
  converse:
    messages: [{role: user, content: [{text: "Name Norway's capital."}]}]
    inferenceConfig: {maxTokens: 8192}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 2048}}
stream:
  chat:
    - {id: chatcmpl-qkqJejPMPeAzCd, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {role: assistant, content: null}, finish_reason: null}]}
    - {id: chatcmpl-qkqJejPMPeAzCd, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {reasoning_content: "Recall the capital. "}, finish_reason: null}]}
    - {id: chatcmpl-qkqJejPMPeAzCd, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {content: "It is Oslo. "}, finish_reason: null}]}
    - {id: chatcmpl-qkqJejPMPeAzCd, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {reasoning_content: Add the old name.}, finish_reason: null}]}
    - {id: chatcmpl-qkqJejPMPeAzCd, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {content: It was once Christiania.}, finish_reason: null}]}
    - {id: chatcmpl-qkqJejPMPeAzCd, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-qkqJejPMPeAzCd, object: chat.completion.chunk, created: 1790000000, model: deepseek-reasoner, choices: [], usage: {prompt_tokens: 24, completion_tokens: 54, total_tokens: 78, prompt_tokens_details: {cached_tokens: 0}, completion_tokens_details: {reasoning_tokens: 43}}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_aa4a897a33cc3de03309d396, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_aa4a897a33cc3de03309d396, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_30c906a57edea77fde3165c0, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.reasoning_summary_part.added, item_id: rs_30c906a57edea77fde3165c0, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 3}
    - {type: response.reasoning_summary_text.delta, item_id: rs_30c906a57edea77fde3165c0, output_index: 0, summary_index: 0, delta: "Recall the capital. ", sequence_number: 4}
    - {type: response.reasoning_summary_text.done, item_id: rs_30c906a57edea77fde3165c0, output_index: 0, summary_index: 0, text: "Recall the capital. ", sequence_number: 5}
    - {type: response.reasoning_summary_part.done, item_id: rs_30c906a57edea77fde3165c0, output_index: 0, summary_index: 0, part: {type: summary_text, text: "Recall the capital. "}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_30c906a57edea77fde3165c0, type: reasoning, summary: [{type: summary_text, text: "Recall the capital. "}], encrypted_content: "gAAAAABq8Arh75kST6vS9sRO5AlgX_R29rIu6Pk-F1j9jOCD4sX7RrB8D6isBgcIQzIO2-2gm2Ms-I1AJxRBhRUtXuIVGPUKdQ=="}, sequence_number: 7}
    - {type: response.output_item.added, output_index: 1, item: {id: msg_454db359390f49cb1bb132b1, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 8}
    - {type: response.content_part.added, item_id: msg_454db359390f49cb1bb132b1, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 9}
    - {type: response.output_text.delta, item_id: msg_454db359390f49cb1bb132b1, output_index: 1, content_index: 0, delta: "It is Oslo. ", logprobs: [], sequence_number: 10}
    - {type: response.output_text.done, item_id: msg_454db359390f49cb1bb132b1, output_index: 1, content_index: 0, text: "It is Oslo. ", logprobs: [], sequence_number: 11}
    - {type: response.content_part.done, item_id: msg_454db359390f49cb1bb132b1, output_index: 1, content_index: 0, part: {type: output_text, text: "It is Oslo. ", annotations: [], logprobs: []}, sequence_number: 12}
    - {type: response.output_item.done, output_index: 1, item: {id: msg_454db359390f49cb1bb132b1, type: message, status: completed, role: assistant, content: [{type: output_text, text: "It is Oslo. ", annotations: [], logprobs: []}]}, sequence_number: 13}
    - {type: response.output_item.added, output_index: 2, item: {id: rs_0170d7d977cec4b799ab2dd0, type: reasoning, summary: []}, sequence_number: 14}
    - {type: response.reasoning_summary_part.added, item_id: rs_0170d7d977cec4b799ab2dd0, output_index: 2, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 15}
    - {type: response.reasoning_summary_text.delta, item_id: rs_0170d7d977cec4b799ab2dd0, output_index: 2, summary_index: 0, delta: Add the old name., sequence_number: 16}
    - {type: response.reasoning_summary_text.done, item_id: rs_0170d7d977cec4b799ab2dd0, output_index: 2, summary_index: 0, text: Add the old name., sequence_number: 17}
    - {type: response.reasoning_summary_part.done, item_id: rs_0170d7d977cec4b799ab2dd0, output_index: 2, summary_index: 0, part: {type: summary_text, text: Add the old name.}, sequence_number: 18}
    - {type: response.output_item.done, output_index: 2, item: {id: rs_0170d7d977cec4b799ab2dd0, type: reasoning, summary: [{type: summary_text, text: Add the old name.}], encrypted_content: "gAAAAABqqyLk4d_8Y5WyGHA3YMz3eHShJhdo8YIF0psQDEL6YfczTRW6AdLYlOLed0MCBLC9zIHWnxjfISojN8_koM6PAe9BkA=="}, sequence_number: 19}
    - {type: response.output_item.added, output_index: 3, item: {id: msg_3fdfbec8d557ad75a5552dd2, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 20}
    - {type: response.content_part.added, item_id: msg_3fdfbec8d557ad75a5552dd2, output_index: 3, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 21}
    - {type: response.output_text.delta, item_id: msg_3fdfbec8d557ad75a5552dd2, output_index: 3, content_index: 0, delta: It was once Christiania., logprobs: [], sequence_number: 22}
    - {type: response.output_text.done, item_id: msg_3fdfbec8d557ad75a5552dd2, output_index: 3, content_index: 0, text: It was once Christiania., logprobs: [], sequence_number: 23}
    - {type: response.content_part.done, item_id: msg_3fdfbec8d557ad75a5552dd2, output_index: 3, content_index: 0, part: {type: output_text, text: It was once Christiania., annotations: [], logprobs: []}, sequence_number: 24}
    - {type: response.output_item.done, output_index: 3, item: {id: msg_3fdfbec8d557ad75a5552dd2, type: message, status: completed, role: assistant, content: [{type: output_text, text: It was once Christiania., annotations: [], logprobs: []}]}, sequence_number: 25}
    - {type: response.completed, response: {id: resp_aa4a897a33cc3de03309d396, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_30c906a57edea77fde3165c0, type: reasoning, summary: [{type: summary_text, text: "Recall the capital. "}], encrypted_content: "gAAAAABq8Arh75kST6vS9sRO5AlgX_R29rIu6Pk-F1j9jOCD4sX7RrB8D6isBgcIQzIO2-2gm2Ms-I1AJxRBhRUtXuIVGPUKdQ=="}, {id: msg_454db359390f49cb1bb132b1, type: message, status: completed, role: assistant, content: [{type: output_text, text: "It is Oslo. ", annotations: [], logprobs: []}]}, {id: rs_0170d7d977cec4b799ab2dd0, type: reasoning, summary: [{type: summary_text, text: Add the old name.}], encrypted_content: "gAAAAABqqyLk4d_8Y5WyGHA3YMz3eHShJhdo8YIF0psQDEL6YfczTRW6AdLYlOLed0MCBLC9zIHWnxjfISojN8_koM6PAe9BkA=="}, {id: msg_3fdfbec8d557ad75a5552dd2, type: message, status: completed, role: assistant, content: [{type: output_text, text: It was once Christiania., annotations: [], logprobs: []}]}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 24, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 54, output_tokens_details: {reasoning_tokens: 43}, total_tokens: 78}}, sequence_number: 26}
  messages:
    - {type: message_start, message: {id: msg_01qkqJejPMPeAzCdOW, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 24, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "Recall the capital. "}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQKmlvY/VH6NhNjJXL7uW8DK5joDeGFSGEE5a+DmPgpIYzrQxOjEBdqHSrdXOb1UOSG7POzYzaLD1Br2350EcQA5DuNnw=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 1, delta: {type: text_delta, text: "It is Oslo. "}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 2, delta: {type: thinking_delta, thinking: Add the old name.}}
    - {type: content_block_delta, index: 2, delta: {type: signature_delta, signature: "EkQKSLFo7Flcn//TQ4CLmdGVqc8UvXkbmH/bxUw3U7Us8oyOCjJTDkCH+XpEVHEDxFAAH+37NueGo3yBx+Qsi6t44ygZjA=="}}
    - {type: content_block_stop, index: 2}
    - {type: content_block_start, index: 3, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 3, delta: {type: text_delta, text: It was once Christiania.}}
    - {type: content_block_stop, index: 3}
    - {type: message_delta, delta: {stop_reason: end_turn, stop_sequence: null}, usage: {input_tokens: 24, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 54, output_tokens_details: {thinking_tokens: 43}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "Recall the capital. ", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 24, totalTokenCount: 24}, modelVersion: gemini-3.1-flash-lite, responseId: qkqJejPMPeAzCdOW}
    - {candidates: [{content: {role: model, parts: [{text: "It is Oslo. "}]}, index: 0}], usageMetadata: {promptTokenCount: 24, totalTokenCount: 24}, modelVersion: gemini-3.1-flash-lite, responseId: qkqJejPMPeAzCdOW}
    - {candidates: [{content: {role: model, parts: [{text: Add the old name., thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 24, totalTokenCount: 24}, modelVersion: gemini-3.1-flash-lite, responseId: qkqJejPMPeAzCdOW}
    - {candidates: [{content: {role: model, parts: [{text: It was once Christiania.}]}, index: 0}], usageMetadata: {promptTokenCount: 24, totalTokenCount: 24}, modelVersion: gemini-3.1-flash-lite, responseId: qkqJejPMPeAzCdOW}
    - {candidates: [{content: {role: model, parts: [{text: "", thoughtSignature: "CkQBM5eynQk+zUHPmwZ8UaITbC7xyR/bRTWPoNwg8WZW15i3XFcMBPkk8PzeY3PgaNraphvZN+0rt3hRGFyHn2n5Wo9T0Q=="}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 24, candidatesTokenCount: 11, thoughtsTokenCount: 43, totalTokenCount: 78}, modelVersion: gemini-3.1-flash-lite, responseId: qkqJejPMPeAzCdOW}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_qkqJejPMPeAzCdOWbotKmHXz, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_qkqJejPMPeAzCdOWbotKmHXz, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: "Recall the capital. "}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBokE73aY+91SJK23jHitagVqHzrmnRgTeziw5wkrfEixL5NBG+oCqnKtyf/6YSt5Jks4qlQwbHTrhqaawomdoanQ46w=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: model_output}}
    - {event_type: step.delta, index: 1, delta: {type: text, text: "It is Oslo. "}}
    - {event_type: step.stop, index: 1}
    - {event_type: step.start, index: 2, step: {type: thought}}
    - {event_type: step.delta, index: 2, delta: {type: thought_summary, content: {type: text, text: Add the old name.}}}
    - {event_type: step.delta, index: 2, delta: {type: thought_signature, signature: "CkQBPPlrKHPctpcx3+F/RdZxtx1j74DOe8QalIcN2r68ODj+2sJJakjJZI/pgPF50YKm2C0f+wn9TC55FeQBNDDBg6Aydg=="}}
    - {event_type: step.stop, index: 2}
    - {event_type: step.start, index: 3, step: {type: model_output}}
    - {event_type: step.delta, index: 3, delta: {type: text, text: It was once Christiania.}}
    - {event_type: step.stop, index: 3}
    - {event_type: interaction.completed, interaction: {id: v1_qkqJejPMPeAzCdOWbotKmHXz, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 24, total_cached_tokens: 0, total_output_tokens: 11, total_thought_tokens: 43, total_tool_use_tokens: 0, total_tokens: 78}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "Recall the capital. "}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQKmlvY/VH6NhNjJXL7uW8DK5joDeGFSGEE5a+DmPgpIYzrQxOjEBdqHSrdXOb1UOSG7POzYzaLD1Br2350EcQA5DuNnw==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {text: "It is Oslo. "}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {reasoningContent: {text: Add the old name.}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {reasoningContent: {signature: EkQKSLFo7Flcn//TQ4CLmdGVqc8UvXkbmH/bxUw3U7Us8oyOCjJTDkCH+XpEVHEDxFAAH+37NueGo3yBx+Qsi6t44ygZjA==}}}}
    - {contentBlockStop: {contentBlockIndex: 2}}
    - {contentBlockDelta: {contentBlockIndex: 3, delta: {text: It was once Christiania.}}}
    - {contentBlockStop: {contentBlockIndex: 3}}
    - {messageStop: {stopReason: end_turn}}
    - {metadata: {usage: {inputTokens: 24, outputTokens: 54, totalTokens: 78}, metrics: {latencyMs: 412}}}
