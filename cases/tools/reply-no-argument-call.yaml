tier: core
why: A call without arguments must add up to an empty object, since an empty string does not parse.
source: https://github.com/agentgateway/agentgateway/pull/3002
about: [tool.call]
variations: every
faults: [zero-argument-call]
response:
  chat:
    id: chatcmpl-4tUKg6JiKme918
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
            - {id: call_D0xsYOSTqyBA9D3w, type: function, function: {name: list_alarms, arguments: "{}"}}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 80, completion_tokens: 10, total_tokens: 90}
  responses:
    id: resp_e2d50a83a2622a67bdd7cf64
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_0f4c6c60e493ab2040f43df0
        type: function_call
        status: completed
        call_id: call_D0xsYOSTqyBA9D3w
        name: list_alarms
        arguments: "{}"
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
      input_tokens: 80
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 10
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 90
  messages:
    id: msg_014tUKg6JiKme9189k
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: tool_use, id: toolu_01D0xsYOSTqyBA9D3w, name: list_alarms, input: {}}]
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 80, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 10}
  gemini:
    candidates:
      - content: {role: model, parts: [{functionCall: {name: list_alarms, args: {}}}]}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 80, candidatesTokenCount: 10, totalTokenCount: 90}
    modelVersion: gemini-3.1-flash-lite
    responseId: "4tUKg6JiKme9189k"
  interactions:
    id: v1_4tUKg6JiKme9189kSGgRq0VX
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 80
      total_cached_tokens: 0
      total_output_tokens: 10
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 90
    steps: [{type: function_call, id: d0xsyost, name: list_alarms, arguments: {}}]
  converse:
    output:
      message:
        role: assistant
        content: [{toolUse: {toolUseId: toolu_01D0xsYOSTqyBA9D3w, name: list_alarms, input: {}}}]
    stopReason: tool_use
    usage: {inputTokens: 80, outputTokens: 10, totalTokens: 90}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-4tUKg6JiKme918, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_D0xsYOSTqyBA9D3w, type: function, function: {name: list_alarms, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-4tUKg6JiKme918, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: "{}"}}]}, finish_reason: null}]}
    - {id: chatcmpl-4tUKg6JiKme918, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-4tUKg6JiKme918, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 80, completion_tokens: 10, total_tokens: 90}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_e2d50a83a2622a67bdd7cf64, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_e2d50a83a2622a67bdd7cf64, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_0f4c6c60e493ab2040f43df0, type: function_call, status: in_progress, call_id: call_D0xsYOSTqyBA9D3w, name: list_alarms, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_0f4c6c60e493ab2040f43df0, output_index: 0, delta: "{}", sequence_number: 3}
    - {type: response.function_call_arguments.done, item_id: fc_0f4c6c60e493ab2040f43df0, output_index: 0, arguments: "{}", sequence_number: 4}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_0f4c6c60e493ab2040f43df0, type: function_call, status: completed, call_id: call_D0xsYOSTqyBA9D3w, name: list_alarms, arguments: "{}"}, sequence_number: 5}
    - {type: response.completed, response: {id: resp_e2d50a83a2622a67bdd7cf64, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_0f4c6c60e493ab2040f43df0, type: function_call, status: completed, call_id: call_D0xsYOSTqyBA9D3w, name: list_alarms, arguments: "{}"}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 80, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 10, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 90}}, sequence_number: 6}
  messages:
    - {type: message_start, message: {id: msg_014tUKg6JiKme9189k, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 80, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01D0xsYOSTqyBA9D3w, name: list_alarms, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 80, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 10}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: list_alarms, args: {}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 80, candidatesTokenCount: 10, totalTokenCount: 90}, modelVersion: gemini-3.1-flash-lite, responseId: "4tUKg6JiKme9189k"}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_4tUKg6JiKme9189kSGgRq0VX, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_4tUKg6JiKme9189kSGgRq0VX, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: d0xsyost, name: list_alarms, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: "{}"}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_4tUKg6JiKme9189kSGgRq0VX, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 80, total_cached_tokens: 0, total_output_tokens: 10, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 90}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01D0xsYOSTqyBA9D3w, name: list_alarms}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 80, outputTokens: 10, totalTokens: 90}, metrics: {latencyMs: 412}}}
