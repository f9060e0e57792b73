tier: core
why: A failure after HTTP 200 must reach the client as a failure with its cause, not as an answer.
source: https://github.com/diegosouzapw/OmniRoute/pull/8210
about: [text, stop.state, error.message]
variations: every
faults: [stream-error-as-success]
stream:
  chat:
    - {id: chatcmpl-Eue6vnPsxL86nN, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-Eue6vnPsxL86nN, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: The first step}, finish_reason: null}]}
    - {id: chatcmpl-Eue6vnPsxL86nN, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " is to"}, finish_reason: null}]}
    - {error: {message: The model is overloaded. Try again later., type: server_error, param: null, code: null}}
  responses:
    - {type: response.created, response: {id: resp_12e7babe73ecc4bf3a9cdf85, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_12e7babe73ecc4bf3a9cdf85, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_521937ec0ccd0710ca49b81c, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_521937ec0ccd0710ca49b81c, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_521937ec0ccd0710ca49b81c, output_index: 0, content_index: 0, delta: The first step, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_521937ec0ccd0710ca49b81c, output_index: 0, content_index: 0, delta: " is to", logprobs: [], sequence_number: 5}
    - {type: error, code: server_error, message: The model is overloaded. Try again later., param: null, sequence_number: 6}
  messages:
    - {type: message_start, message: {id: msg_01Eue6vnPsxL86nNFr, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 32, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: The first step}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " is to"}}
    - {type: error, error: {type: overloaded_error, message: The model is overloaded. Try again later.}}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: The first step}]}, index: 0}], usageMetadata: {promptTokenCount: 32, totalTokenCount: 32}, modelVersion: gemini-3.1-flash-lite, responseId: Eue6vnPsxL86nNFr}
    - {candidates: [{content: {role: model, parts: [{text: " is to"}]}, index: 0}], usageMetadata: {promptTokenCount: 32, totalTokenCount: 32}, modelVersion: gemini-3.1-flash-lite, responseId: Eue6vnPsxL86nNFr}
    - {error: {code: 503, message: The model is overloaded. Try again later., status: UNAVAILABLE}}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_Eue6vnPsxL86nNFrSR5tXGgC, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_Eue6vnPsxL86nNFrSR5tXGgC, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: The first step}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " is to"}}
    - {event_type: error, error: {code: service_unavailable, message: The model is overloaded. Try again later.}}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: The first step}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " is to"}}}
    - {serviceUnavailableException: {message: The model is overloaded. Try again later.}}
