tier: extended
why: Two namespaces can hold the same name, and the client must learn which one was called.
source: https://github.com/router-for-me/CLIProxyAPI/issues/4255
about: [tool.call]
faults: [namespace-tool-lost]
next_turn: {echo: everything}
phases: [response, stream]
request:
  responses:
    input: [{role: user, content: Find the invoice for May.}]
    tools:
      - type: namespace
        name: tickets
        description: Support tickets.
        tools:
          - type: function
            name: search
            description: Search by keyword.
            parameters: {type: object, properties: {query: {type: string}}, required: [query]}
            strict: false
      - type: namespace
        name: billing
        description: Invoices and payments.
        tools:
          - type: function
            name: search
            description: Search by keyword.
            parameters: {type: object, properties: {query: {type: string}}, required: [query]}
            strict: false
response:
  chat:
    id: chatcmpl-5DWB9BZJ7zKggT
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
            - id: call_sGNVNrZyAArcWrwu
              type: function
              function: {name: billing.search, arguments: '{"query":"May"}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 82, completion_tokens: 13, total_tokens: 95}
  responses:
    id: resp_e43581f41649ef32a0813294
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_b0635536b672000adc5abc2e
        type: function_call
        status: completed
        call_id: call_sGNVNrZyAArcWrwu
        name: search
        namespace: billing
        arguments: '{"query":"May"}'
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
      input_tokens: 82
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 13
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 95
  messages:
    id: msg_015DWB9BZJ7zKggTKU
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: tool_use, id: toolu_01sGNVNrZyAArcWrwu, name: billing.search, input: {query: May}}]
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 82, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 13}
  gemini:
    candidates:
      - content: {role: model, parts: [{functionCall: {name: billing.search, args: {query: May}}}]}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 82, candidatesTokenCount: 13, totalTokenCount: 95}
    modelVersion: gemini-3.1-flash-lite
    responseId: "5DWB9BZJ7zKggTKU"
  interactions:
    id: v1_5DWB9BZJ7zKggTKUXn20bxyc
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 82
      total_cached_tokens: 0
      total_output_tokens: 13
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 95
    steps: [{type: function_call, id: sgnvnrzy, name: billing.search, arguments: {query: May}}]
  converse:
    output:
      message:
        role: assistant
        content: [{toolUse: {toolUseId: toolu_01sGNVNrZyAArcWrwu, name: billing.search, input: {query: May}}}]
    stopReason: tool_use
    usage: {inputTokens: 82, outputTokens: 13, totalTokens: 95}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-5DWB9BZJ7zKggT, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_sGNVNrZyAArcWrwu, type: function, function: {name: billing.search, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-5DWB9BZJ7zKggT, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"query'}}]}, finish_reason: null}]}
    - {id: chatcmpl-5DWB9BZJ7zKggT, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '":"May"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-5DWB9BZJ7zKggT, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-5DWB9BZJ7zKggT, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 82, completion_tokens: 13, total_tokens: 95}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_e43581f41649ef32a0813294, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_e43581f41649ef32a0813294, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_b0635536b672000adc5abc2e, type: function_call, status: in_progress, call_id: call_sGNVNrZyAArcWrwu, name: search, namespace: billing, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_b0635536b672000adc5abc2e, output_index: 0, delta: '{"query', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_b0635536b672000adc5abc2e, output_index: 0, delta: '":"May"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_b0635536b672000adc5abc2e, output_index: 0, arguments: '{"query":"May"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_b0635536b672000adc5abc2e, type: function_call, status: completed, call_id: call_sGNVNrZyAArcWrwu, name: search, namespace: billing, arguments: '{"query":"May"}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_e43581f41649ef32a0813294, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_b0635536b672000adc5abc2e, type: function_call, status: completed, call_id: call_sGNVNrZyAArcWrwu, name: search, namespace: billing, arguments: '{"query":"May"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 82, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 13, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 95}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_015DWB9BZJ7zKggTKU, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 82, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01sGNVNrZyAArcWrwu, name: billing.search, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"query'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '":"May"}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 82, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 13}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: billing.search, args: {query: May}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 82, candidatesTokenCount: 13, totalTokenCount: 95}, modelVersion: gemini-3.1-flash-lite, responseId: "5DWB9BZJ7zKggTKU"}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_5DWB9BZJ7zKggTKUXn20bxyc, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_5DWB9BZJ7zKggTKUXn20bxyc, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: sgnvnrzy, name: billing.search, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"query'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '":"May"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_5DWB9BZJ7zKggTKUXn20bxyc, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 82, total_cached_tokens: 0, total_output_tokens: 13, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 95}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01sGNVNrZyAArcWrwu, name: billing.search}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"query"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "\":\"May\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 82, outputTokens: 13, totalTokens: 95}, metrics: {latencyMs: 412}}}
