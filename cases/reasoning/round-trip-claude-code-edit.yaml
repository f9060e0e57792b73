tier: extended
why: Claude Code thinks, edits and sends the whole turn back, and an edit applies only if its strings are exact.
source: https://github.com/bitrouter/bitrouter/pull/592
about: [signature, tool.call]
faults: [thinking-signature-lost]
tags: [claude-code]
clients: [messages]
next_turn: {echo: standard}
phases: [stream]
request:
  messages:
    max_tokens: 16000
    messages:
      - role: user
        content: [{type: text, text: Make the greeting friendlier., cache_control: {type: ephemeral}}]
    tools:
      - name: Edit
        description: Replace text in a file.
        input_schema:
          type: object
          properties: {file_path: {type: string}, old_string: {type: string}, new_string: {type: string}}
          required: [file_path, old_string, new_string]
    thinking: {type: enabled, budget_tokens: 2048}
    system: [{type: text, text: You are a coding agent in a terminal., cache_control: {type: ephemeral}}]
  converse:
    system: [{text: You are a coding agent in a terminal.}, {cachePoint: {type: default}}]
    messages: [{role: user, content: [{text: Make the greeting friendlier.}, {cachePoint: {type: default}}]}]
    inferenceConfig: {maxTokens: 16000}
    toolConfig:
      tools:
        - toolSpec:
            name: Edit
            description: Replace text in a file.
            inputSchema:
              json: {type: object, properties: {file_path: {type: string}, old_string: {type: string}, new_string: {type: string}}, required: [file_path, old_string, new_string]}
    additionalModelRequestFields: {thinking: {type: enabled, budget_tokens: 2048}}
stream:
  responses:
    - {type: response.created, response: {id: resp_a4ecf04ca21bda276c787493, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_a4ecf04ca21bda276c787493, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: rs_0de4fc5015ccf7aa3ec3697b, type: reasoning, summary: []}, sequence_number: 2}
    - {type: response.reasoning_summary_part.added, item_id: rs_0de4fc5015ccf7aa3ec3697b, output_index: 0, summary_index: 0, part: {type: summary_text, text: ""}, sequence_number: 3}
    - {type: response.reasoning_summary_text.delta, item_id: rs_0de4fc5015ccf7aa3ec3697b, output_index: 0, summary_index: 0, delta: One line has to change., sequence_number: 4}
    - {type: response.reasoning_summary_text.done, item_id: rs_0de4fc5015ccf7aa3ec3697b, output_index: 0, summary_index: 0, text: One line has to change., sequence_number: 5}
    - {type: response.reasoning_summary_part.done, item_id: rs_0de4fc5015ccf7aa3ec3697b, output_index: 0, summary_index: 0, part: {type: summary_text, text: One line has to change.}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: rs_0de4fc5015ccf7aa3ec3697b, type: reasoning, summary: [{type: summary_text, text: One line has to change.}], encrypted_content: "gAAAAABq8L3It-IEQ01Jg8UeVjj3NvmF7O0q1lDEJLS_4TMrvGN8h0n1PybR2Hcqf8d3bZlKBlcs2zibPu7Ug5JUV0BaIYaLSg=="}, sequence_number: 7}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_91cd006d9dfd5e2f50e87ea8, type: function_call, status: in_progress, call_id: call_kc0AbZ39Xi9Q6H6o, name: Edit, arguments: ""}, sequence_number: 8}
    - {type: response.function_call_arguments.delta, item_id: fc_91cd006d9dfd5e2f50e87ea8, output_index: 1, delta: '{"file_path":"/app/greet.py","old_string":"\tprint(', sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_91cd006d9dfd5e2f50e87ea8, output_index: 1, delta: '\"Hi\")\r\n","new_string":"\tprint(\"Hello!\")\r\n"}', sequence_number: 10}
    - {type: response.function_call_arguments.done, item_id: fc_91cd006d9dfd5e2f50e87ea8, output_index: 1, arguments: '{"file_path":"/app/greet.py","old_string":"\tprint(\"Hi\")\r\n","new_string":"\tprint(\"Hello!\")\r\n"}', sequence_number: 11}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_91cd006d9dfd5e2f50e87ea8, type: function_call, status: completed, call_id: call_kc0AbZ39Xi9Q6H6o, name: Edit, arguments: '{"file_path":"/app/greet.py","old_string":"\tprint(\"Hi\")\r\n","new_string":"\tprint(\"Hello!\")\r\n"}'}, sequence_number: 12}
    - {type: response.completed, response: {id: resp_a4ecf04ca21bda276c787493, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: rs_0de4fc5015ccf7aa3ec3697b, type: reasoning, summary: [{type: summary_text, text: One line has to change.}], encrypted_content: "gAAAAABq8L3It-IEQ01Jg8UeVjj3NvmF7O0q1lDEJLS_4TMrvGN8h0n1PybR2Hcqf8d3bZlKBlcs2zibPu7Ug5JUV0BaIYaLSg=="}, {id: fc_91cd006d9dfd5e2f50e87ea8, type: function_call, status: completed, call_id: call_kc0AbZ39Xi9Q6H6o, name: Edit, arguments: '{"file_path":"/app/greet.py","old_string":"\tprint(\"Hi\")\r\n","new_string":"\tprint(\"Hello!\")\r\n"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 78, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 58, output_tokens_details: {reasoning_tokens: 23}, total_tokens: 136}}, sequence_number: 13}
  messages:
    - {type: message_start, message: {id: msg_01pOzwTKIb2idseHST, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 78, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: thinking, thinking: "", signature: ""}}
    - {type: content_block_delta, index: 0, delta: {type: thinking_delta, thinking: One line has to change.}}
    - {type: content_block_delta, index: 0, delta: {type: signature_delta, signature: "EkQKHtgUawNaC/v2ZZssG3LdUpucERU2gbS2k08gZt3emSQYLDsnIO+lLehKwgiWKh82eZKxy1A5Lc5UhGsuy9MSHvAVJg=="}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01kc0AbZ39Xi9Q6H6o, name: Edit, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"file_path":"/app/greet.py","old_string":"\tprint('}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '\"Hi\")\r\n","new_string":"\tprint(\"Hello!\")\r\n"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 78, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 58, output_tokens_details: {thinking_tokens: 23}}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: One line has to change., thought: true}]}, index: 0}], usageMetadata: {promptTokenCount: 78, totalTokenCount: 78}, modelVersion: gemini-3.1-flash-lite, responseId: pOzwTKIb2idseHST}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: Edit, args: {file_path: "/app/greet.py", old_string: "\tprint(\"Hi\")\r\n", new_string: "\tprint(\"Hello!\")\r\n"}}, thoughtSignature: "CkQBbjwowPg81x6gaAMUynA272JeX8fIdkIGiYok3a6rXz8T+TS4DFlfe0/MxnNSB9+1Jt0qZvk+bnr6ejLRk2o5oLiNRw=="}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 78, candidatesTokenCount: 35, thoughtsTokenCount: 23, totalTokenCount: 136}, modelVersion: gemini-3.1-flash-lite, responseId: pOzwTKIb2idseHST}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_pOzwTKIb2idseHSTWVZc2FKJ, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_pOzwTKIb2idseHSTWVZc2FKJ, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: thought}}
    - {event_type: step.delta, index: 0, delta: {type: thought_summary, content: {type: text, text: One line has to change.}}}
    - {event_type: step.delta, index: 0, delta: {type: thought_signature, signature: "CkQBUByKmYZl+Ygu8HflM6yZbq7TlEKKl/SKKGZQ7o9FTOlfYdmLyl8bDIDsZjXD5+EnggRMyxMN1Ux5KBj6ydpvH9iYIA=="}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: kc0abz39, name: Edit, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"file_path":"/app/greet.py","old_string":"\tprint('}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '\"Hi\")\r\n","new_string":"\tprint(\"Hello!\")\r\n"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_pOzwTKIb2idseHSTWVZc2FKJ, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 78, total_cached_tokens: 0, total_output_tokens: 35, total_thought_tokens: 23, total_tool_use_tokens: 0, total_tokens: 136}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {text: One line has to change.}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {reasoningContent: {signature: EkQKHtgUawNaC/v2ZZssG3LdUpucERU2gbS2k08gZt3emSQYLDsnIO+lLehKwgiWKh82eZKxy1A5Lc5UhGsuy9MSHvAVJg==}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01kc0AbZ39Xi9Q6H6o, name: Edit}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"file_path\":\"/app/greet.py\",\"old_string\":\"\\tprint("}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\\\"Hi\\\")\\r\\n\",\"new_string\":\"\\tprint(\\\"Hello!\\\")\\r\\n\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 78, outputTokens: 58, totalTokens: 136}, metrics: {latencyMs: 412}}}
