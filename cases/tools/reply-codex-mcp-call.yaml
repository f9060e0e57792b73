tier: extended
why: Codex offers each MCP server as a namespace, and routes a call by its namespace and name.
source: https://github.com/NVIDIA-NeMo/Switchyard/pull/384
about: [tool.call]
faults: [namespace-tool-lost]
tags: [codex]
clients: [responses]
phases: [stream]
request:
  responses:
    input:
      - type: message
        role: developer
        content: [{type: input_text, text: You may write inside the workspace.}]
      - {type: message, role: user, content: [{type: input_text, text: Find the page on retries.}]}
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
      - type: namespace
        name: mcp__docs
        description: The project's documentation.
        tools:
          - type: function
            name: search_pages
            description: Search by keyword.
            parameters: {type: object, properties: {query: {type: string}}, required: [query]}
            strict: false
    tool_choice: auto
    parallel_tool_calls: true
    prompt_cache_key: workspace-1
stream:
  chat:
    - {id: chatcmpl-hHVXzjZRM2Gvwj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_h7grRbhJRzcmPkk2, type: function, function: {name: mcp__docs.search_pages, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-hHVXzjZRM2Gvwj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"query":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-hHVXzjZRM2Gvwj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"retries"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-hHVXzjZRM2Gvwj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-hHVXzjZRM2Gvwj, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 86, completion_tokens: 14, total_tokens: 100}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_847557ce36513361afc23905, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_847557ce36513361afc23905, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_87b82b45b849473f9c98f924, type: function_call, status: in_progress, call_id: call_h7grRbhJRzcmPkk2, name: search_pages, namespace: mcp__docs, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_87b82b45b849473f9c98f924, output_index: 0, delta: '{"query":', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_87b82b45b849473f9c98f924, output_index: 0, delta: '"retries"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_87b82b45b849473f9c98f924, output_index: 0, arguments: '{"query":"retries"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_87b82b45b849473f9c98f924, type: function_call, status: completed, call_id: call_h7grRbhJRzcmPkk2, name: search_pages, namespace: mcp__docs, arguments: '{"query":"retries"}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_847557ce36513361afc23905, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_87b82b45b849473f9c98f924, type: function_call, status: completed, call_id: call_h7grRbhJRzcmPkk2, name: search_pages, namespace: mcp__docs, arguments: '{"query":"retries"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 86, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 14, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 100}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_01hHVXzjZRM2GvwjkF, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 86, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01h7grRbhJRzcmPkk2, name: mcp__docs.search_pages, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query":'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '"retries"}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 86, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 14}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: mcp__docs.search_pages, args: {query: retries}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 86, candidatesTokenCount: 14, totalTokenCount: 100}, modelVersion: gemini-3.1-flash-lite, responseId: hHVXzjZRM2GvwjkF}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_hHVXzjZRM2GvwjkFjJAWgh64, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_hHVXzjZRM2GvwjkFjJAWgh64, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: h7grrbhj, name: mcp__docs.search_pages, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"query":'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '"retries"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_hHVXzjZRM2GvwjkFjJAWgh64, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 86, total_cached_tokens: 0, total_output_tokens: 14, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 100}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01h7grRbhJRzcmPkk2, name: mcp__docs.search_pages}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"query\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "\"retries\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 86, outputTokens: 14, totalTokens: 100}, metrics: {latencyMs: 412}}}
