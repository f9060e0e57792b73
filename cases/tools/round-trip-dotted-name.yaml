tier: extended
why: Gemini allows dots and colons in a name, so an alias must not collide with the tool that already has underscores.
source: https://github.com/automation-ai-labs/mcp-link/issues/2
about: [tool.call]
faults: [tool-name-not-round-tripped]
next_turn: {echo: standard}
phases: [response, stream]
request:
  gemini:
    contents: [{role: user, parts: [{text: Find the lease.}]}]
    tools:
      - functionDeclarations:
          - name: files_search_v2
            description: Search the archive.
            parametersJsonSchema: {type: object, properties: {query: {type: string}}, required: [query]}
          - name: files.search:v2
            description: Search current files.
            parametersJsonSchema: {type: object, properties: {query: {type: string}}, required: [query]}
response:
  chat:
    id: chatcmpl-ZPPvwnaR2E7Bo0
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message:
          role: assistant
          content: null
          refusal: null
          tool_calls:
            - id: call_SK1mTg758PujBEGw
              type: function
              function: {name: "files.search:v2", arguments: '{"query":"lease"}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 74, completion_tokens: 14, total_tokens: 88}
  responses:
    id: resp_64f3efc27691d84ffb068d12
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_48ad664e0ef9f0fba30441b0
        type: function_call
        status: completed
        call_id: call_SK1mTg758PujBEGw
        name: files.search:v2
        arguments: '{"query":"lease"}'
    error: null
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage:
      input_tokens: 74
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 14
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 88
  messages:
    id: msg_01ZPPvwnaR2E7Bo0Sh
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: tool_use, id: toolu_01SK1mTg758PujBEGw, name: "files.search:v2", input: {query: lease}}]
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 74, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 14}
  gemini:
    candidates:
      - content: {role: model, parts: [{functionCall: {name: "files.search:v2", args: {query: lease}}}]}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 74, candidatesTokenCount: 14, totalTokenCount: 88}
    modelVersion: gemini-3.1-flash-lite
    responseId: ZPPvwnaR2E7Bo0Sh
  interactions:
    id: v1_ZPPvwnaR2E7Bo0ShZXEPdoaT
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 74
      total_cached_tokens: 0
      total_output_tokens: 14
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 88
    steps: [{type: function_call, id: sk1mtg75, name: "files.search:v2", arguments: {query: lease}}]
  converse:
    output:
      message:
        role: assistant
        content: [{toolUse: {toolUseId: toolu_01SK1mTg758PujBEGw, name: "files.search:v2", input: {query: lease}}}]
    stopReason: tool_use
    usage: {inputTokens: 74, outputTokens: 14, totalTokens: 88}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-ZPPvwnaR2E7Bo0, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_SK1mTg758PujBEGw, type: function, function: {name: "files.search:v2", arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZPPvwnaR2E7Bo0, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"query"'}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZPPvwnaR2E7Bo0, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: ':"lease"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-ZPPvwnaR2E7Bo0, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-ZPPvwnaR2E7Bo0, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 74, completion_tokens: 14, total_tokens: 88}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_64f3efc27691d84ffb068d12, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_64f3efc27691d84ffb068d12, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_48ad664e0ef9f0fba30441b0, type: function_call, status: in_progress, call_id: call_SK1mTg758PujBEGw, name: "files.search:v2", arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_48ad664e0ef9f0fba30441b0, output_index: 0, delta: '{"query"', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_48ad664e0ef9f0fba30441b0, output_index: 0, delta: ':"lease"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_48ad664e0ef9f0fba30441b0, output_index: 0, arguments: '{"query":"lease"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_48ad664e0ef9f0fba30441b0, type: function_call, status: completed, call_id: call_SK1mTg758PujBEGw, name: "files.search:v2", arguments: '{"query":"lease"}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_64f3efc27691d84ffb068d12, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_48ad664e0ef9f0fba30441b0, type: function_call, status: completed, call_id: call_SK1mTg758PujBEGw, name: "files.search:v2", arguments: '{"query":"lease"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 74, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 14, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 88}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_01ZPPvwnaR2E7Bo0Sh, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 74, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01SK1mTg758PujBEGw, name: "files.search:v2", input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query"'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ':"lease"}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 74, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 14}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: "files.search:v2", args: {query: lease}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 74, candidatesTokenCount: 14, totalTokenCount: 88}, modelVersion: gemini-3.1-flash-lite, responseId: ZPPvwnaR2E7Bo0Sh}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_ZPPvwnaR2E7Bo0ShZXEPdoaT, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_ZPPvwnaR2E7Bo0ShZXEPdoaT, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: sk1mtg75, name: "files.search:v2", arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"query"'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: ':"lease"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_ZPPvwnaR2E7Bo0ShZXEPdoaT, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 74, total_cached_tokens: 0, total_output_tokens: 14, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 88}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01SK1mTg758PujBEGw, name: "files.search:v2"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"query\""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ":\"lease\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 74, outputTokens: 14, totalTokens: 88}, metrics: {latencyMs: 412}}}
