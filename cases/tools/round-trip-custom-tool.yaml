tier: extended
why: A custom tool's call is free text, and must come back as that even from a provider that has only functions.
source: https://github.com/BenedictKing/ccx/pull/43
about: [tool.call]
faults: [custom-tool-lost]
next_turn: {echo: everything}
phases: [response, stream]
request:
  chat:
    messages: [{role: user, content: List the users.}]
    tools: [{type: custom, custom: {name: run_sql, description: Run one SQL query.}}]
  responses:
    input: [{role: user, content: List the users.}]
    tools: [{type: custom, name: run_sql, description: Run one SQL query.}]
response:
  chat:
    id: chatcmpl-suEdoCHposjCJi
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
            - id: call_iP4xvudAnKlyCihb
              type: custom
              custom: {name: run_sql, input: "SELECT \"name\"\nFROM users;"}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 92, completion_tokens: 16, total_tokens: 108}
  responses:
    id: resp_b2e11da021e9a2cfa3089898
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: ctc_88fe31bee7409ca9720a285b
        type: custom_tool_call
        status: completed
        call_id: call_iP4xvudAnKlyCihb
        name: run_sql
        input: "SELECT \"name\"\nFROM users;"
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
      input_tokens: 92
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 16
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 108
  messages:
    id: msg_01suEdoCHposjCJiYn
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: tool_use
        id: toolu_01iP4xvudAnKlyCihb
        name: run_sql
        input: {input: "SELECT \"name\"\nFROM users;"}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 92, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 20}
  gemini:
    candidates:
      - content:
          role: model
          parts: [{functionCall: {name: run_sql, args: {input: "SELECT \"name\"\nFROM users;"}}}]
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 92, candidatesTokenCount: 20, totalTokenCount: 112}
    modelVersion: gemini-3.1-flash-lite
    responseId: suEdoCHposjCJiYn
  interactions:
    id: v1_suEdoCHposjCJiYndSE6ftLP
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 92
      total_cached_tokens: 0
      total_output_tokens: 20
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 112
    steps:
      - type: function_call
        id: ip4xvuda
        name: run_sql
        arguments: {input: "SELECT \"name\"\nFROM users;"}
  converse:
    output:
      message:
        role: assistant
        content:
          - toolUse:
              toolUseId: toolu_01iP4xvudAnKlyCihb
              name: run_sql
              input: {input: "SELECT \"name\"\nFROM users;"}
    stopReason: tool_use
    usage: {inputTokens: 92, outputTokens: 20, totalTokens: 112}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-suEdoCHposjCJi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_iP4xvudAnKlyCihb, type: custom, custom: {name: run_sql, input: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-suEdoCHposjCJi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, custom: {input: 'SELECT "name'}}]}, finish_reason: null}]}
    - {id: chatcmpl-suEdoCHposjCJi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, custom: {input: "\"\nFROM users;"}}]}, finish_reason: null}]}
    - {id: chatcmpl-suEdoCHposjCJi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-suEdoCHposjCJi, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 92, completion_tokens: 16, total_tokens: 108}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_b2e11da021e9a2cfa3089898, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_b2e11da021e9a2cfa3089898, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: ctc_88fe31bee7409ca9720a285b, type: custom_tool_call, status: in_progress, call_id: call_iP4xvudAnKlyCihb, name: run_sql, input: ""}, sequence_number: 2}
    - {type: response.custom_tool_call_input.delta, item_id: ctc_88fe31bee7409ca9720a285b, output_index: 0, delta: 'SELECT "name', sequence_number: 3}
    - {type: response.custom_tool_call_input.delta, item_id: ctc_88fe31bee7409ca9720a285b, output_index: 0, delta: "\"\nFROM users;", sequence_number: 4}
    - {type: response.custom_tool_call_input.done, item_id: ctc_88fe31bee7409ca9720a285b, output_index: 0, input: "SELECT \"name\"\nFROM users;", sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: ctc_88fe31bee7409ca9720a285b, type: custom_tool_call, status: completed, call_id: call_iP4xvudAnKlyCihb, name: run_sql, input: "SELECT \"name\"\nFROM users;"}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_b2e11da021e9a2cfa3089898, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: ctc_88fe31bee7409ca9720a285b, type: custom_tool_call, status: completed, call_id: call_iP4xvudAnKlyCihb, name: run_sql, input: "SELECT \"name\"\nFROM users;"}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 92, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 16, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 108}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_01suEdoCHposjCJiYn, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 92, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01iP4xvudAnKlyCihb, name: run_sql, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"input":"SELECT \"n'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: 'ame\"\nFROM users;"}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 92, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 20}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: run_sql, args: {input: "SELECT \"name\"\nFROM users;"}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 92, candidatesTokenCount: 20, totalTokenCount: 112}, modelVersion: gemini-3.1-flash-lite, responseId: suEdoCHposjCJiYn}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_suEdoCHposjCJiYndSE6ftLP, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_suEdoCHposjCJiYndSE6ftLP, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: ip4xvuda, name: run_sql, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"input":"SELECT \"n'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: 'ame\"\nFROM users;"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_suEdoCHposjCJiYndSE6ftLP, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 92, total_cached_tokens: 0, total_output_tokens: 20, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 112}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01iP4xvudAnKlyCihb, name: run_sql}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"input\":\"SELECT \\\"n"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "ame\\\"\\nFROM users;\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 92, outputTokens: 20, totalTokens: 112}, metrics: {latencyMs: 412}}}
