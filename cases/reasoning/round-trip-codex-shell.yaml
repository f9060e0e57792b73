tier: extended
why: Codex stores nothing at the provider, so each turn replays the reasoning, the commentary and the call together.
source: https://github.com/vercel/ai/issues/7099
about: [text, signature, tool.call]
faults: [reasoning-item-unpaired, item-id-prefix]
tags: [codex]
clients: [responses]
next_turn: {echo: standard}
phases: [stream]
request:
  responses:
    input:
      - type: message
        role: developer
        content: [{type: input_text, text: You may write inside the workspace.}]
      - {type: message, role: user, content: [{type: input_text, text: Run the tests.}]}
    instructions: You are a coding agent in a terminal.
    reasoning: {effort: low, summary: auto}
    store: false
    include: [reasoning.encrypted_content]
    tools:
      - type: function
        name: exec_command
        description: Run a shell command.
        strict: false
        parameters:
          type: object
          properties: {cmd: {type: string}}
          required: [cmd]
          additionalProperties: false
    tool_choice: auto
    parallel_tool_calls: true
    prompt_cache_key: workspace-1
stream:
  responses:
    - {type: response.created, response: {id: resp_c089423750ab8f52b1f55de5, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_c089423750ab8f52b1f55de5, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_47ca2278b1c1d4c39fee7e69, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.reasoning_summary_part.added, item_id: rs_47ca2278b1c1d4c39fee7e69, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 3}
    - {type: response.reasoning_summary_text.delta, item_id: rs_47ca2278b1c1d4c39fee7e69, output_index: 0, summary_index: 0, delta: "**Running the tests**", sequence_number: 4}
    - {type: response.reasoning_summary_text.done, item_id: rs_47ca2278b1c1d4c39fee7e69, output_index: 0, summary_index: 0, text: "**Running the tests**", sequence_number: 5}
    - {type: response.reasoning_summary_part.done, item_id: rs_47ca2278b1c1d4c39fee7e69, output_index: 0, summary_index: 0, part: {type: summary_text, text: "**Running the tests**"}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_47ca2278b1c1d4c39fee7e69, type: reasoning, summary: [{type: summary_text, text: "**Running the tests**"}], encrypted_content: "gAAAAABqymYjhlwBceLSyatzer0iNSYG17GyAnNPeQvgt6nrOjUdbpvGRqA4n8lq5dxFUS2C-iu4Sy0tEDHqvFGTC6fekMBvXw=="}, sequence_number: 7}
    - {type: response.output_item.added, output_index: 1, item: {id: msg_1d6100e9c53c93fb2db6cc5e, type: message, status: in_progress, role: assistant, content: [], phase: commentary}, sequence_number: 8}
    - {type: response.content_part.added, item_id: msg_1d6100e9c53c93fb2db6cc5e, output_index: 1, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 9}
    - {type: response.output_text.delta, item_id: msg_1d6100e9c53c93fb2db6cc5e, output_index: 1, content_index: 0, delta: I will run the suite., logprobs: [], sequence_number: 10}
    - {type: response.output_text.done, item_id: msg_1d6100e9c53c93fb2db6cc5e, output_index: 1, content_index: 0, text: I will run the suite., logprobs: [], sequence_number: 11}
    - {type: response.content_part.done, item_id: msg_1d6100e9c53c93fb2db6cc5e, output_index: 1, content_index: 0, part: {type: output_text, text: I will run the suite., annotations: [], logprobs: []}, sequence_number: 12}
    - {type: response.output_item.done, output_index: 1, item: {id: msg_1d6100e9c53c93fb2db6cc5e, type: message, status: completed, role: assistant, content: [{type: output_text, text: I will run the suite., annotations: [], logprobs: []}], phase: commentary}, sequence_number: 13}
    - {type: response.output_item.added, output_index: 2, item: {id: fc_5e98617296c10434532362fd, type: function_call, status: in_progress, call_id: call_XphhcpbBBDRTI2L9, name: exec_command, arguments: ""}, sequence_number: 14}
    - {type: response.function_call_arguments.delta, item_id: fc_5e98617296c10434532362fd, output_index: 2, delta: '{"cmd":"p', sequence_number: 15}
    - {type: response.function_call_arguments.delta, item_id: fc_5e98617296c10434532362fd, output_index: 2, delta: 'ytest -q"}', sequence_number: 16}
    - {type: response.function_call_arguments.done, item_id: fc_5e98617296c10434532362fd, output_index: 2, arguments: '{"cmd":"pytest -q"}', sequence_number: 17}
    - {type: response.output_item.done, output_index: 2, item: {id: fc_5e98617296c10434532362fd, type: function_call, status: completed, call_id: call_XphhcpbBBDRTI2L9, name: exec_command, arguments: '{"cmd":"pytest -q"}'}, sequence_number: 18}
    - {type: response.completed, response: {id: resp_c089423750ab8f52b1f55de5, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_47ca2278b1c1d4c39fee7e69, type: reasoning, summary: [{type: summary_text, text: "**Running the tests**"}], encrypted_content: "gAAAAABqymYjhlwBceLSyatzer0iNSYG17GyAnNPeQvgt6nrOjUdbpvGRqA4n8lq5dxFUS2C-iu4Sy0tEDHqvFGTC6fekMBvXw=="}, {id: msg_1d6100e9c53c93fb2db6cc5e, type: message, status: completed, role: assistant, content: [{type: output_text, text: I will run the suite., annotations: [], logprobs: []}], phase: commentary}, {id: fc_5e98617296c10434532362fd, type: function_call, status: completed, call_id: call_XphhcpbBBDRTI2L9, name: exec_command, arguments: '{"cmd":"pytest -q"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 86, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 43, output_tokens_details: {reasoning_tokens: 23}, total_tokens: 129}}, sequence_number: 19}
  messages:
    - {type: message_start, message: {id: msg_01wIlCN1Crj1Kx9V3l, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 86, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: "**Running the tests**"}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQK5CVJ27iZ2GothMLjBARBPxWOOwJJ/vsZ/NU8i+5rMgTJncv5Pr17tR60KwOSx2ZD4Zd86V142VLaWQxx7MXnxYISmQ=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 1, delta: {type: text_delta, text: I will run the suite.}}
    - {type: content_block_stop, index: 1}
    - {type: content_block_start, index: 2, content_block: {type: tool_use, id: toolu_01XphhcpbBBDRTI2L9, name: exec_command, input: {}}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: '{"cmd":"p'}}
    - {type: content_block_delta, index: 2, delta: {type: input_json_delta, partial_json: 'ytest -q"}'}}
    - {type: content_block_stop, index: 2}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 86, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 43, output_tokens_details: {thinking_tokens: 23}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: "**Running the tests**", thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 86, totalTokenCount: 86}, modelVersion: gemini-3.1-flash-lite, responseId: wIlCN1Crj1Kx9V3l}
    - {candidates: [{content: {role: model, parts: [{text: I will run the suite.}]}, index: 0}], usageMetadata: {promptTokenCount: 86, totalTokenCount: 86}, modelVersion: gemini-3.1-flash-lite, responseId: wIlCN1Crj1Kx9V3l}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: exec_command, args: {cmd: pytest -q}}, thoughtSignature: "CkQBsbf4nkZ9L4uhKKyw/oWC/5R4m/ttid1dn6QF6/KtyoBeID+nEYNc+G1ddPAb7vN7K1mJLA5t8YPrIQmqSKvLnKoxzg=="}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 86, candidatesTokenCount: 20, thoughtsTokenCount: 23, totalTokenCount: 129}, modelVersion: gemini-3.1-flash-lite, responseId: wIlCN1Crj1Kx9V3l}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_wIlCN1Crj1Kx9V3lMdbIrVeD, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_wIlCN1Crj1Kx9V3lMdbIrVeD, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: "**Running the tests**"}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBz3TDeatzRocMRZ2M20T+MQhUNmMSP2+x9GEy6d0jPBqtdjLvz1Q/pLCksRbXNd+XH4rDczESJVxcug46VGXVTw1qRw=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: model_output}}
    - {event_type: step.delta, index: 1, delta: {type: text, text: I will run the suite.}}
    - {event_type: step.stop, index: 1}
    - {event_type: step.start, index: 2, step: {type: function_call, id: xphhcpbb, name: exec_command, arguments: {}}}
    - {event_type: step.delta, index: 2, delta: {type: arguments_delta, arguments: '{"cmd":"p'}}
    - {event_type: step.delta, index: 2, delta: {type: arguments_delta, arguments: 'ytest -q"}'}}
    - {event_type: step.stop, index: 2}
    - {event_type: interaction.completed, interaction: {id: v1_wIlCN1Crj1Kx9V3lMdbIrVeD, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 86, total_cached_tokens: 0, total_output_tokens: 20, total_thought_tokens: 23, total_tool_use_tokens: 0, total_tokens: 129}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: "**Running the tests**"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQK5CVJ27iZ2GothMLjBARBPxWOOwJJ/vsZ/NU8i+5rMgTJncv5Pr17tR60KwOSx2ZD4Zd86V142VLaWQxx7MXnxYISmQ==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {text: I will run the suite.}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {contentBlockStart: {contentBlockIndex: 2, start: {toolUse: {toolUseId: toolu_01XphhcpbBBDRTI2L9, name: exec_command}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "{\"cmd\":\"p"}}}}
    - {contentBlockDelta: {contentBlockIndex: 2, delta: {toolUse: {input: "ytest -q\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 2}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 86, outputTokens: 43, totalTokens: 129}, metrics: {latencyMs: 412}}}
