tier: core
why: Two calls of one turn stay two calls, each with its own id and arguments.
source: https://github.com/QuantumNous/new-api/pull/4730
about: [tool.call, stop.state]
variations: every
faults: [tool-index-wrong, first-delta-dropped, block-lifecycle-broken, arguments-duplicated, plain-stop-after-tool-call]
response:
  chat:
    id: chatcmpl-UAUs1yjylGNA4g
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
            - id: call_Zen5JzXk8Q48PtEB
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
            - id: call_jqAfNEpKamIMkIr1
              type: function
              function: {name: get_time, arguments: '{"zone":"Europe/Oslo"}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 74, completion_tokens: 27, total_tokens: 101}
  responses:
    id: resp_50052cd728f2946fcd03fe20
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_65e9f92735e4f10e3c3ed101
        type: function_call
        status: completed
        call_id: call_Zen5JzXk8Q48PtEB
        name: get_weather
        arguments: '{"city":"Oslo"}'
      - id: fc_8ea01f344a4a6a620c908af5
        type: function_call
        status: completed
        call_id: call_jqAfNEpKamIMkIr1
        name: get_time
        arguments: '{"zone":"Europe/Oslo"}'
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
      output_tokens: 27
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 101
  messages:
    id: msg_01UAUs1yjylGNA4grw
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: tool_use, id: toolu_01Zen5JzXk8Q48PtEB, name: get_weather, input: {city: Oslo}}
      - {type: tool_use, id: toolu_01jqAfNEpKamIMkIr1, name: get_time, input: {zone: Europe/Oslo}}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 74, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 27}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {functionCall: {name: get_weather, args: {city: Oslo}}}
            - {functionCall: {name: get_time, args: {zone: Europe/Oslo}}}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 74, candidatesTokenCount: 27, totalTokenCount: 101}
    modelVersion: gemini-3.1-flash-lite
    responseId: UAUs1yjylGNA4grw
  interactions:
    id: v1_UAUs1yjylGNA4grw0bVMF7zx
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 74
      total_cached_tokens: 0
      total_output_tokens: 27
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 101
    steps:
      - {type: function_call, id: zen5jzxk, name: get_weather, arguments: {city: Oslo}}
      - {type: function_call, id: jqafnepk, name: get_time, arguments: {zone: Europe/Oslo}}
  converse:
    output:
      message:
        role: assistant
        content:
          - {toolUse: {toolUseId: toolu_01Zen5JzXk8Q48PtEB, name: get_weather, input: {city: Oslo}}}
          - {toolUse: {toolUseId: toolu_01jqAfNEpKamIMkIr1, name: get_time, input: {zone: Europe/Oslo}}}
    stopReason: tool_use
    usage: {inputTokens: 74, outputTokens: 27, totalTokens: 101}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-UAUs1yjylGNA4g, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_Zen5JzXk8Q48PtEB, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-UAUs1yjylGNA4g, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-UAUs1yjylGNA4g, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-UAUs1yjylGNA4g, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_jqAfNEpKamIMkIr1, type: function, function: {name: get_time, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-UAUs1yjylGNA4g, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"zone":"Eu'}}]}, finish_reason: null}]}
    - {id: chatcmpl-UAUs1yjylGNA4g, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: 'rope/Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-UAUs1yjylGNA4g, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-UAUs1yjylGNA4g, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 74, completion_tokens: 27, total_tokens: 101}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_50052cd728f2946fcd03fe20, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_50052cd728f2946fcd03fe20, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_65e9f92735e4f10e3c3ed101, type: function_call, status: in_progress, call_id: call_Zen5JzXk8Q48PtEB, name: get_weather, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_65e9f92735e4f10e3c3ed101, output_index: 0, delta: '{"city":', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_65e9f92735e4f10e3c3ed101, output_index: 0, delta: '"Oslo"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_65e9f92735e4f10e3c3ed101, output_index: 0, arguments: '{"city":"Oslo"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_65e9f92735e4f10e3c3ed101, type: function_call, status: completed, call_id: call_Zen5JzXk8Q48PtEB, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 6}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_8ea01f344a4a6a620c908af5, type: function_call, status: in_progress, call_id: call_jqAfNEpKamIMkIr1, name: get_time, arguments: ""}, sequence_number: 7}
    - {type: response.function_call_arguments.delta, item_id: fc_8ea01f344a4a6a620c908af5, output_index: 1, delta: '{"zone":"Eu', sequence_number: 8}
    - {type: response.function_call_arguments.delta, item_id: fc_8ea01f344a4a6a620c908af5, output_index: 1, delta: 'rope/Oslo"}', sequence_number: 9}
    - {type: response.function_call_arguments.done, item_id: fc_8ea01f344a4a6a620c908af5, output_index: 1, arguments: '{"zone":"Europe/Oslo"}', sequence_number: 10}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_8ea01f344a4a6a620c908af5, type: function_call, status: completed, call_id: call_jqAfNEpKamIMkIr1, name: get_time, arguments: '{"zone":"Europe/Oslo"}'}, sequence_number: 11}
    - {type: response.completed, response: {id: resp_50052cd728f2946fcd03fe20, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_65e9f92735e4f10e3c3ed101, type: function_call, status: completed, call_id: call_Zen5JzXk8Q48PtEB, name: get_weather, arguments: '{"city":"Oslo"}'}, {id: fc_8ea01f344a4a6a620c908af5, type: function_call, status: completed, call_id: call_jqAfNEpKamIMkIr1, name: get_time, arguments: '{"zone":"Europe/Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 74, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 27, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 101}}, sequence_number: 12}
  messages:
    - {type: message_start, message: {id: msg_01UAUs1yjylGNA4grw, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 74, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01Zen5JzXk8Q48PtEB, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01jqAfNEpKamIMkIr1, name: get_time, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"zone":"Eu'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: 'rope/Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 74, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 27}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, index: 0}], usageMetadata: {promptTokenCount: 74, totalTokenCount: 74}, modelVersion: gemini-3.1-flash-lite, responseId: UAUs1yjylGNA4grw}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_time, args: {zone: Europe/Oslo}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 74, candidatesTokenCount: 27, totalTokenCount: 101}, modelVersion: gemini-3.1-flash-lite, responseId: UAUs1yjylGNA4grw}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_UAUs1yjylGNA4grw0bVMF7zx, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_UAUs1yjylGNA4grw0bVMF7zx, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: zen5jzxk, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: jqafnepk, name: get_time, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"zone":"Eu'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: 'rope/Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_UAUs1yjylGNA4grw0bVMF7zx, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 74, total_cached_tokens: 0, total_output_tokens: 27, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 101}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01Zen5JzXk8Q48PtEB, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01jqAfNEpKamIMkIr1, name: get_time}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"zone\":\"Eu"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "rope/Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 74, outputTokens: 27, totalTokens: 101}, metrics: {latencyMs: 412}}}
