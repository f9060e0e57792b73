tier: extended
why: A failure inside a call's arguments must not leave the client with a call to run.
source: https://github.com/praxis-proxy/ai/pull/1000
about: [stop.state, error.message]
faults: [stream-error-as-success]
stream:
  chat:
    - {id: chatcmpl-cptzwsKQsHlBYc, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_MHRiUsfkxppOmEgg, type: function, function: {name: delete_files, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-cptzwsKQsHlBYc, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"glob":"build/*'}}]}, finish_reason: null}]}
    - {error: {message: The model is overloaded. Try again later., type: server_error, param: null, code: null}}
  responses:
    - {type: response.created, response: {id: resp_729b73c2c290b0794161c021, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_729b73c2c290b0794161c021, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_30746252c7e4c69a4efe6120, type: function_call, status: in_progress, call_id: call_MHRiUsfkxppOmEgg, name: delete_files, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_30746252c7e4c69a4efe6120, output_index: 0, delta: '{"glob":"build/*', sequence_number: 3}
    - {type: error, code: server_error, message: The model is overloaded. Try again later., param: null, sequence_number: 4}
  messages:
    - {type: message_start, message: {id: msg_01cptzwsKQsHlBYcAh, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 88, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01MHRiUsfkxppOmEgg, name: delete_files, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"glob":"build/*'}}
    - {type: error, error: {type: overloaded_error, message: The model is overloaded. Try again later.}}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_cptzwsKQsHlBYcAhNm2jTjHs, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_cptzwsKQsHlBYcAhNm2jTjHs, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: mhriusfk, name: delete_files, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"glob":"build/*'}}
    - {event_type: error, error: {code: service_unavailable, message: The model is overloaded. Try again later.}}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01MHRiUsfkxppOmEgg, name: delete_files}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"glob\":\"build/*"}}}}
    - {serviceUnavailableException: {message: The model is overloaded. Try again later.}}
