tier: extended
why: Two calls with the same name and arguments are two calls, which an id made from their content would merge.
source: https://github.com/Arize-ai/phoenix/pull/11376
about: [tool.call]
faults: [minted-id-collision]
response:
  chat:
    id: chatcmpl-sE4YrD5widzVSd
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
            - id: call_HJ4RMR2kVlMpSV0M
              type: function
              function: {name: roll_die, arguments: '{"sides":6}'}
            - id: call_9OgOWfkpVAPUwy4R
              type: function
              function: {name: roll_die, arguments: '{"sides":6}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 90, completion_tokens: 23, total_tokens: 113}
  responses:
    id: resp_b04e18ac3e708be77355275c
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_1c9e11311da456533fa52574
        type: function_call
        status: completed
        call_id: call_HJ4RMR2kVlMpSV0M
        name: roll_die
        arguments: '{"sides":6}'
      - id: fc_ffd3a03967e4a5500f530cb8
        type: function_call
        status: completed
        call_id: call_9OgOWfkpVAPUwy4R
        name: roll_die
        arguments: '{"sides":6}'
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
      input_tokens: 90
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 23
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 113
  messages:
    id: msg_01sE4YrD5widzVSdcJ
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: tool_use, id: toolu_01HJ4RMR2kVlMpSV0M, name: roll_die, input: {sides: 6}}
      - {type: tool_use, id: toolu_019OgOWfkpVAPUwy4R, name: roll_die, input: {sides: 6}}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 23}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - {functionCall: {name: roll_die, args: {sides: 6}}}
            - {functionCall: {name: roll_die, args: {sides: 6}}}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 90, candidatesTokenCount: 23, totalTokenCount: 113}
    modelVersion: gemini-3.1-flash-lite
    responseId: sE4YrD5widzVSdcJ
  interactions:
    id: v1_sE4YrD5widzVSdcJ1Cfw1MLM
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 90
      total_cached_tokens: 0
      total_output_tokens: 23
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 113
    steps:
      - {type: function_call, id: hj4rmr2k, name: roll_die, arguments: {sides: 6}}
      - {type: function_call, id: "9ogowfkp", name: roll_die, arguments: {sides: 6}}
  converse:
    output:
      message:
        role: assistant
        content:
          - {toolUse: {toolUseId: toolu_01HJ4RMR2kVlMpSV0M, name: roll_die, input: {sides: 6}}}
          - {toolUse: {toolUseId: toolu_019OgOWfkpVAPUwy4R, name: roll_die, input: {sides: 6}}}
    stopReason: tool_use
    usage: {inputTokens: 90, outputTokens: 23, totalTokens: 113}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-sE4YrD5widzVSd, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_HJ4RMR2kVlMpSV0M, type: function, function: {name: roll_die, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-sE4YrD5widzVSd, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"sid'}}]}, finish_reason: null}]}
    - {id: chatcmpl-sE4YrD5widzVSd, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: 'es":6}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-sE4YrD5widzVSd, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_9OgOWfkpVAPUwy4R, type: function, function: {name: roll_die, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-sE4YrD5widzVSd, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"sid'}}]}, finish_reason: null}]}
    - {id: chatcmpl-sE4YrD5widzVSd, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: 'es":6}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-sE4YrD5widzVSd, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-sE4YrD5widzVSd, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 90, completion_tokens: 23, total_tokens: 113}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_b04e18ac3e708be77355275c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_b04e18ac3e708be77355275c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_1c9e11311da456533fa52574, type: function_call, status: in_progress, call_id: call_HJ4RMR2kVlMpSV0M, name: roll_die, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_1c9e11311da456533fa52574, output_index: 0, delta: '{"sid', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_1c9e11311da456533fa52574, output_index: 0, delta: 'es":6}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_1c9e11311da456533fa52574, output_index: 0, arguments: '{"sides":6}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_1c9e11311da456533fa52574, type: function_call, status: completed, call_id: call_HJ4RMR2kVlMpSV0M, name: roll_die, arguments: '{"sides":6}'}, sequence_number: 6}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_ffd3a03967e4a5500f530cb8, type: function_call, status: in_progress, call_id: call_9OgOWfkpVAPUwy4R, name: roll_die, arguments: ""}, sequence_number: 7}
    - {type: response.function_call_arguments.delta, item_id: fc_ffd3a03967e4a5500f530cb8, output_index: 1, delta: '{"sid', sequence_number: 8}
    - {type: response.function_call_arguments.delta, item_id: fc_ffd3a03967e4a5500f530cb8, output_index: 1, delta: 'es":6}', sequence_number: 9}
    - {type: response.function_call_arguments.done, item_id: fc_ffd3a03967e4a5500f530cb8, output_index: 1, arguments: '{"sides":6}', sequence_number: 10}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_ffd3a03967e4a5500f530cb8, type: function_call, status: completed, call_id: call_9OgOWfkpVAPUwy4R, name: roll_die, arguments: '{"sides":6}'}, sequence_number: 11}
    - {type: response.completed, response: {id: resp_b04e18ac3e708be77355275c, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_1c9e11311da456533fa52574, type: function_call, status: completed, call_id: call_HJ4RMR2kVlMpSV0M, name: roll_die, arguments: '{"sides":6}'}, {id: fc_ffd3a03967e4a5500f530cb8, type: function_call, status: completed, call_id: call_9OgOWfkpVAPUwy4R, name: roll_die, arguments: '{"sides":6}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 90, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 23, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 113}}, sequence_number: 12}
  messages:
    - {type: message_start, message: {id: msg_01sE4YrD5widzVSdcJ, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01HJ4RMR2kVlMpSV0M, name: roll_die, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"sid'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: 'es":6}'}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_019OgOWfkpVAPUwy4R, name: roll_die, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"sid'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: 'es":6}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 23}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: roll_die, args: {sides: 6}}}]}, index: 0}], usageMetadata: {promptTokenCount: 90, totalTokenCount: 90}, modelVersion: gemini-3.1-flash-lite, responseId: sE4YrD5widzVSdcJ}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: roll_die, args: {sides: 6}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 90, candidatesTokenCount: 23, totalTokenCount: 113}, modelVersion: gemini-3.1-flash-lite, responseId: sE4YrD5widzVSdcJ}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_sE4YrD5widzVSdcJ1Cfw1MLM, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_sE4YrD5widzVSdcJ1Cfw1MLM, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: hj4rmr2k, name: roll_die, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"sid'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: 'es":6}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: "9ogowfkp", name: roll_die, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"sid'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: 'es":6}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_sE4YrD5widzVSdcJ1Cfw1MLM, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 90, total_cached_tokens: 0, total_output_tokens: 23, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 113}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01HJ4RMR2kVlMpSV0M, name: roll_die}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"sid"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "es\":6}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_019OgOWfkpVAPUwy4R, name: roll_die}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"sid"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "es\":6}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 90, outputTokens: 23, totalTokens: 113}, metrics: {latencyMs: 412}}}
