tier: extended
why: A client that sends only the last reply's id and a tool result needs the history rebuilt, or a clear refusal.
source: https://github.com/BerriAI/litellm/pull/37956
about: [tool.call]
faults: [previous-response-ignored]
clients: [responses, interactions]
next_turn: {echo: handle}
response:
  chat:
    id: chatcmpl-JYWfRB3S0JohGM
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
            - id: call_P5yDyv2mzzKOGXKB
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 91, completion_tokens: 13, total_tokens: 104}
  responses:
    id: resp_258fbe59f441dd2d09a2118c
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_3f9c83cafff69b3cca3865ca
        type: function_call
        status: completed
        call_id: call_P5yDyv2mzzKOGXKB
        name: get_weather
        arguments: '{"city":"Oslo"}'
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
      input_tokens: 91
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 13
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 104
  messages:
    id: msg_01JYWfRB3S0JohGMe7
    type: message
    role: assistant
    model: claude-haiku-4-5
    content: [{type: tool_use, id: toolu_01P5yDyv2mzzKOGXKB, name: get_weather, input: {city: Oslo}}]
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 91, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 13}
  gemini:
    candidates:
      - content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 91, candidatesTokenCount: 13, totalTokenCount: 104}
    modelVersion: gemini-3.1-flash-lite
    responseId: JYWfRB3S0JohGMe7
  interactions:
    id: v1_JYWfRB3S0JohGMe7PIPDe0WR
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 91
      total_cached_tokens: 0
      total_output_tokens: 13
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 104
    steps: [{type: function_call, id: p5ydyv2m, name: get_weather, arguments: {city: Oslo}}]
  converse:
    output:
      message:
        role: assistant
        content: [{toolUse: {toolUseId: toolu_01P5yDyv2mzzKOGXKB, name: get_weather, input: {city: Oslo}}}]
    stopReason: tool_use
    usage: {inputTokens: 91, outputTokens: 13, totalTokens: 104}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-JYWfRB3S0JohGM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_P5yDyv2mzzKOGXKB, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-JYWfRB3S0JohGM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-JYWfRB3S0JohGM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-JYWfRB3S0JohGM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-JYWfRB3S0JohGM, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 91, completion_tokens: 13, total_tokens: 104}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_258fbe59f441dd2d09a2118c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_258fbe59f441dd2d09a2118c, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_3f9c83cafff69b3cca3865ca, type: function_call, status: in_progress, call_id: call_P5yDyv2mzzKOGXKB, name: get_weather, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_3f9c83cafff69b3cca3865ca, output_index: 0, delta: '{"city":', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_3f9c83cafff69b3cca3865ca, output_index: 0, delta: '"Oslo"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_3f9c83cafff69b3cca3865ca, output_index: 0, arguments: '{"city":"Oslo"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_3f9c83cafff69b3cca3865ca, type: function_call, status: completed, call_id: call_P5yDyv2mzzKOGXKB, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_258fbe59f441dd2d09a2118c, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_3f9c83cafff69b3cca3865ca, type: function_call, status: completed, call_id: call_P5yDyv2mzzKOGXKB, name: get_weather, arguments: '{"city":"Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 91, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 13, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 104}}, sequence_number: 7}
  messages:
    - {type: message_start, message: {id: msg_01JYWfRB3S0JohGMe7, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 91, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: tool_use, id: toolu_01P5yDyv2mzzKOGXKB, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 0, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 0}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 91, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 13}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 91, candidatesTokenCount: 13, totalTokenCount: 104}, modelVersion: gemini-3.1-flash-lite, responseId: JYWfRB3S0JohGMe7}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_JYWfRB3S0JohGMe7PIPDe0WR, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_JYWfRB3S0JohGMe7PIPDe0WR, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: function_call, id: p5ydyv2m, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 0, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 0}
    - {event_type: interaction.completed, interaction: {id: v1_JYWfRB3S0JohGMe7PIPDe0WR, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 91, total_cached_tokens: 0, total_output_tokens: 13, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 104}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockStart: {contentBlockIndex: 0, start: {toolUse: {toolUseId: toolu_01P5yDyv2mzzKOGXKB, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 91, outputTokens: 13, totalTokens: 104}, metrics: {latencyMs: 412}}}
