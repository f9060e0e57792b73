tier: extended
why: A stop sequence ends a reply normally, and is neither a truncation nor part of the text.
source: The providers' SDK types.
about: [text, stop.state]
providers: [chat, messages, gemini, interactions]
phases: [response, stream]
models: {chat: gpt-4.1}
request:
  chat: {messages: [{role: user, content: Count to five.}], stop: ["4"]}
  messages: {max_tokens: 1024, messages: [{role: user, content: Count to five.}], stop_sequences: ["4"]}
  gemini:
    contents: [{role: user, parts: [{text: Count to five.}]}]
    generationConfig: {stopSequences: ["4"]}
  interactions:
    input: [{type: user_input, content: [{type: text, text: Count to five.}]}]
    generation_config: {stop_sequences: ["4"]}
  converse:
    messages: [{role: user, content: [{text: Count to five.}]}]
    inferenceConfig: {stopSequences: ["4"]}
response:
  chat:
    id: chatcmpl-FlUjlaqrpwQ5z5
    object: chat.completion
    created: 1790000000
    model: gpt-4.1
    choices:
      - index: 0
        message: {role: assistant, content: "1, 2, 3, ", refusal: null}
        logprobs: null
        finish_reason: stop
    usage: {prompt_tokens: 16, completion_tokens: 4, total_tokens: 20}
  messages:
    id: msg_01FlUjlaqrpwQ5z5DE
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: text, text: "1, 2, 3, "}]
    stop_reason: stop_sequence
    stop_sequence: "4"
    usage: {input_tokens: 16, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 4}
  gemini:
    candidates: [{content: {role: model, parts: [{text: "1, 2, 3, "}]}, finishReason: STOP, index: 0}]
    usageMetadata: {promptTokenCount: 16, candidatesTokenCount: 4, totalTokenCount: 20}
    modelVersion: gemini-3.1-flash-lite
    responseId: FlUjlaqrpwQ5z5DE
  interactions:
    id: v1_FlUjlaqrpwQ5z5DEmNRxpTtF
    object: interaction
    model: gemini-3.1-flash-lite
    status: completed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 16
      total_cached_tokens: 0
      total_output_tokens: 4
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 20
    steps: [{type: model_output, content: [{type: text, text: "1, 2, 3, "}]}]
stream:
  chat:
    - {id: chatcmpl-FlUjlaqrpwQ5z5, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-FlUjlaqrpwQ5z5, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 0, delta: {content: "1, 2,"}, finish_reason: null}]}
    - {id: chatcmpl-FlUjlaqrpwQ5z5, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 0, delta: {content: " 3, "}, finish_reason: null}]}
    - {id: chatcmpl-FlUjlaqrpwQ5z5, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [{index: 0, delta: {}, finish_reason: stop}]}
    - {id: chatcmpl-FlUjlaqrpwQ5z5, object: chat.completion.chunk, created: 1790000000, model: gpt-4.1, choices: [], usage: {prompt_tokens: 16, completion_tokens: 4, total_tokens: 20}}
    - "[DONE]"
  messages:
    - {type: message_start, message: {id: msg_01FlUjlaqrpwQ5z5DE, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 16, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: "1, 2,"}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " 3, "}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: stop_sequence, stop_sequence: "4"}, usage: {input_tokens: 16, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 4}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "1, 2,"}]}, index: 0}], usageMetadata: {promptTokenCount: 16, totalTokenCount: 16}, modelVersion: gemini-3.1-flash-lite, responseId: FlUjlaqrpwQ5z5DE}
    - {candidates: [{content: {role: model, parts: [{text: " 3, "}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 16, candidatesTokenCount: 4, totalTokenCount: 20}, modelVersion: gemini-3.1-flash-lite, responseId: FlUjlaqrpwQ5z5DE}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_FlUjlaqrpwQ5z5DEmNRxpTtF, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_FlUjlaqrpwQ5z5DEmNRxpTtF, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: "1, 2,"}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " 3, "}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_FlUjlaqrpwQ5z5DEmNRxpTtF, object: interaction, model: gemini-3.1-flash-lite, status: completed, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 16, total_cached_tokens: 0, total_output_tokens: 4, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 20}}}
    - "[DONE]"
