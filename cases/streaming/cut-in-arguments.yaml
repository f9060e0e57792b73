tier: extended
why: A stream that breaks off inside a call must not end as a call that is ready to run.
source: https://github.com/NVIDIA/TensorRT-LLM/pull/18289
about: [stop.state]
faults: [cut-stream-as-success]
departs:
  - chat.stream.unterminated
  - responses.stream.unterminated
  - messages.stream.unterminated
  - interactions.stream.unterminated
  - converse.stream.unterminated
stream:
  chat:
    - {id: chatcmpl-9MOUTasdi4vInG, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_yNr4wPOBNKVu1Mob, type: function, function: {name: delete_files, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-9MOUTasdi4vInG, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"glob":"build/*'}}]}, finish_reason: null}]}
  responses:
    - {type: response.created, response: {id: resp_f4c3944dab1d8b8bc89c687c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_f4c3944dab1d8b8bc89c687c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_c8daf8c0f38134a56ed4cfe8, type: function_call, status: in_progress, call_id: call_yNr4wPOBNKVu1Mob, name: delete_files, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_c8daf8c0f38134a56ed4cfe8, output_index: 0, delta: '{"glob":"build/*', sequence_number: 3}
  messages:
    - {type: message_start, message: {id: msg_019MOUTasdi4vInGh8, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 78, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01yNr4wPOBNKVu1Mob, name: delete_files, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"glob":"build/*'}}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_9MOUTasdi4vInGh8trvrZY85, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_9MOUTasdi4vInGh8trvrZY85, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: ynr4wpob, name: delete_files, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"glob":"build/*'}}
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01yNr4wPOBNKVu1Mob, name: delete_files}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"glob\":\"build/*"}}}}
