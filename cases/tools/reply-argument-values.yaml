tier: extended
why: Arguments pass between JSON text and JSON objects, and large integers, nulls, empty values and numeric strings must survive.
source: RFC 8259, section 6.
about: [tool.call]
response:
  chat:
    id: chatcmpl-TGvpnDnxQNw8e1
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
            - id: call_w4pLBvmIUEOokFkv
              type: function
              function:
                name: update_order
                arguments: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"note":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}'
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 90, completion_tokens: 42, total_tokens: 132}
  responses:
    id: resp_4c6be99c39f140dc3c7b5fd2
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_c38a7e2c1be621410ea24164
        type: function_call
        status: completed
        call_id: call_w4pLBvmIUEOokFkv
        name: update_order
        arguments: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"note":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}'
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
      output_tokens: 42
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 132
  messages:
    id: msg_01TGvpnDnxQNw8e1SY
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - type: tool_use
        id: toolu_01w4pLBvmIUEOokFkv
        name: update_order
        input:
          id: 9007199254740993
          zip: "00150"
          price: 0.1
          gift: false
          note: null
          tags: []
          ship_to: {first_name: "Åse", lastName: ""}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 42}
  gemini:
    candidates:
      - content:
          role: model
          parts:
            - functionCall:
                name: update_order
                args:
                  id: 9007199254740993
                  zip: "00150"
                  price: 0.1
                  gift: false
                  note: null
                  tags: []
                  ship_to: {first_name: "Åse", lastName: ""}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 90, candidatesTokenCount: 42, totalTokenCount: 132}
    modelVersion: gemini-3.1-flash-lite
    responseId: TGvpnDnxQNw8e1SY
  interactions:
    id: v1_TGvpnDnxQNw8e1SYVbVgVeNu
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 90
      total_cached_tokens: 0
      total_output_tokens: 42
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 132
    steps:
      - type: function_call
        id: w4plbvmi
        name: update_order
        arguments:
          id: 9007199254740993
          zip: "00150"
          price: 0.1
          gift: false
          note: null
          tags: []
          ship_to: {first_name: "Åse", lastName: ""}
  converse:
    output:
      message:
        role: assistant
        content:
          - toolUse:
              toolUseId: toolu_01w4pLBvmIUEOokFkv
              name: update_order
              input: {id: 9007199254740993, zip: "00150", price: 0.1, gift: false, note: null, tags: [], ship_to: {first_name: "Åse", lastName: ""}}
    stopReason: tool_use
    usage: {inputTokens: 90, outputTokens: 42, totalTokens: 132}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-TGvpnDnxQNw8e1, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_w4pLBvmIUEOokFkv, type: function, function: {name: update_order, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-TGvpnDnxQNw8e1, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"n'}}]}, finish_reason: null}]}
    - {id: chatcmpl-TGvpnDnxQNw8e1, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: 'ote":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-TGvpnDnxQNw8e1, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-TGvpnDnxQNw8e1, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 90, completion_tokens: 42, total_tokens: 132}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_4c6be99c39f140dc3c7b5fd2, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_4c6be99c39f140dc3c7b5fd2, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_c38a7e2c1be621410ea24164, type: function_call, status: in_progress, call_id: call_w4pLBvmIUEOokFkv, name: update_order, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_c38a7e2c1be621410ea24164, output_index: 0, delta: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"n', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_c38a7e2c1be621410ea24164, output_index: 0, delta: 'ote":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_c38a7e2c1be621410ea24164, output_index: 0, arguments: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"note":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_c38a7e2c1be621410ea24164, type: function_call, status: completed, call_id: call_w4pLBvmIUEOokFkv, name: update_order, arguments: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"note":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_4c6be99c39f140dc3c7b5fd2, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_c38a7e2c1be621410ea24164, type: function_call, status: completed, call_id: call_w4pLBvmIUEOokFkv, name: update_order, arguments: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"note":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 90, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 42, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 132}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_01TGvpnDnxQNw8e1SY, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01w4pLBvmIUEOokFkv, name: update_order, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"n'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: 'ote":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 90, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 42}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: update_order, args: {id: 9007199254740993, zip: "00150", price: 0.1, gift: false, note: null, tags: [], ship_to: {first_name: "Åse", lastName: ""}}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 90, candidatesTokenCount: 42, totalTokenCount: 132}, modelVersion: gemini-3.1-flash-lite, responseId: TGvpnDnxQNw8e1SY}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_TGvpnDnxQNw8e1SYVbVgVeNu, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_TGvpnDnxQNw8e1SYVbVgVeNu, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: w4plbvmi, name: update_order, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"id":9007199254740993,"zip":"00150","price":0.1,"gift":false,"n'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: 'ote":null,"tags":[],"ship_to":{"first_name":"Åse","lastName":""}}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_TGvpnDnxQNw8e1SYVbVgVeNu, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 90, total_cached_tokens: 0, total_output_tokens: 42, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 132}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01w4pLBvmIUEOokFkv, name: update_order}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"id\":9007199254740993,\"zip\":\"00150\",\"price\":0.1,\"gift\":false,\"n"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "ote\":null,\"tags\":[],\"ship_to\":{\"first_name\":\"Åse\",\"lastName\":\"\"}}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 90, outputTokens: 42, totalTokens: 132}, metrics: {latencyMs: 412}}}
