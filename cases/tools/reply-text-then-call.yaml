tier: core
why: Text before a call shifts its block's position, but it is still the first call.
source: https://github.com/router-for-me/CLIProxyAPI/issues/5229
about: [text, tool.call, stop.state]
variations: every
faults: [tool-index-wrong, block-lifecycle-broken]
response:
  chat:
    id: chatcmpl-LbIj6gHf8QotD3
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message:
          role: assistant
          content: I will look that up.
          refusal: null
          tool_calls:
            - id: call_azP8AZNj3ggOWy8C
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 79, completion_tokens: 18, total_tokens: 97}
  responses:
    id: resp_2db223ea01dff10a2d0f75f1
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_f98f622816b8a2d420c30c91
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: I will look that up., annotations: [], logprobs: []}]
      - id: fc_6b33fc019363de080e5b2f02
        type: function_call
        status: completed
        call_id: call_azP8AZNj3ggOWy8C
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
      input_tokens: 79
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 18
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 97
  messages:
    id: msg_01LbIj6gHf8QotD3Xx
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: text, text: I will look that up.}
      - {type: tool_use, id: toolu_01azP8AZNj3ggOWy8C, name: get_weather, input: {city: Oslo}}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 79, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 18}
  gemini:
    candidates:
      - content:
          role: model
          parts: [{text: I will look that up.}, {functionCall: {name: get_weather, args: {city: Oslo}}}]
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 79, candidatesTokenCount: 18, totalTokenCount: 97}
    modelVersion: gemini-3.1-flash-lite
    responseId: LbIj6gHf8QotD3Xx
  interactions:
    id: v1_LbIj6gHf8QotD3XxokSPaYIe
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 79
      total_cached_tokens: 0
      total_output_tokens: 18
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 97
    steps:
      - {type: model_output, content: [{type: text, text: I will look that up.}]}
      - {type: function_call, id: azp8aznj, name: get_weather, arguments: {city: Oslo}}
  converse:
    output:
      message:
        role: assistant
        content:
          - {text: I will look that up.}
          - {toolUse: {toolUseId: toolu_01azP8AZNj3ggOWy8C, name: get_weather, input: {city: Oslo}}}
    stopReason: tool_use
    usage: {inputTokens: 79, outputTokens: 18, totalTokens: 97}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-LbIj6gHf8QotD3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-LbIj6gHf8QotD3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: I will look}, finish_reason: null}]}
    - {id: chatcmpl-LbIj6gHf8QotD3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: " that up."}, finish_reason: null}]}
    - {id: chatcmpl-LbIj6gHf8QotD3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_azP8AZNj3ggOWy8C, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-LbIj6gHf8QotD3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-LbIj6gHf8QotD3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-LbIj6gHf8QotD3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-LbIj6gHf8QotD3, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 79, completion_tokens: 18, total_tokens: 97}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_2db223ea01dff10a2d0f75f1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_2db223ea01dff10a2d0f75f1, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_f98f622816b8a2d420c30c91, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_f98f622816b8a2d420c30c91, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_f98f622816b8a2d420c30c91, output_index: 0, content_index: 0, delta: I will look, logprobs: [], sequence_number: 4}
    - {type: response.output_text.delta, item_id: msg_f98f622816b8a2d420c30c91, output_index: 0, content_index: 0, delta: " that up.", logprobs: [], sequence_number: 5}
    - {type: response.output_text.done, item_id: msg_f98f622816b8a2d420c30c91, output_index: 0, content_index: 0, text: I will look that up., logprobs: [], sequence_number: 6}
    - {type: response.content_part.done, item_id: msg_f98f622816b8a2d420c30c91, output_index: 0, content_index: 0, part: {type: output_text, text: I will look that up., annotations: [], logprobs: []}, sequence_number: 7}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_f98f622816b8a2d420c30c91, type: message, status: completed, role: assistant, content: [{type: output_text, text: I will look that up., annotations: [], logprobs: []}]}, sequence_number: 8}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_6b33fc019363de080e5b2f02, type: function_call, status: in_progress, call_id: call_azP8AZNj3ggOWy8C, name: get_weather, arguments: ""}, sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_6b33fc019363de080e5b2f02, output_index: 1, delta: '{"city":', sequence_number: 10}
    - {type: response.function_call_arguments.delta, item_id: fc_6b33fc019363de080e5b2f02, output_index: 1, delta: '"Oslo"}', sequence_number: 11}
    - {type: response.function_call_arguments.done, item_id: fc_6b33fc019363de080e5b2f02, output_index: 1, arguments: '{"city":"Oslo"}', sequence_number: 12}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_6b33fc019363de080e5b2f02, type: function_call, status: completed, call_id: call_azP8AZNj3ggOWy8C, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 13}
    - {type: response.completed, response: {id: resp_2db223ea01dff10a2d0f75f1, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_f98f622816b8a2d420c30c91, type: message, status: completed, role: assistant, content: [{type: output_text, text: I will look that up., annotations: [], logprobs: []}]}, {id: fc_6b33fc019363de080e5b2f02, type: function_call, status: completed, call_id: call_azP8AZNj3ggOWy8C, name: get_weather, arguments: '{"city":"Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 79, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 18, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 97}}, sequence_number: 14}
  messages:
    - {type: message_start, message: {id: msg_01LbIj6gHf8QotD3Xx, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 79, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: I will look}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: " that up."}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01azP8AZNj3ggOWy8C, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 79, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 18}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: I will look}]}, index: 0}], usageMetadata: {promptTokenCount: 79, totalTokenCount: 79}, modelVersion: gemini-3.1-flash-lite, responseId: LbIj6gHf8QotD3Xx}
    - {candidates: [{content: {role: model, parts: [{text: " that up."}]}, index: 0}], usageMetadata: {promptTokenCount: 79, totalTokenCount: 79}, modelVersion: gemini-3.1-flash-lite, responseId: LbIj6gHf8QotD3Xx}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 79, candidatesTokenCount: 18, totalTokenCount: 97}, modelVersion: gemini-3.1-flash-lite, responseId: LbIj6gHf8QotD3Xx}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_LbIj6gHf8QotD3XxokSPaYIe, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_LbIj6gHf8QotD3XxokSPaYIe, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: I will look}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: " that up."}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: azp8aznj, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_LbIj6gHf8QotD3XxokSPaYIe, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 79, total_cached_tokens: 0, total_output_tokens: 18, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 97}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: I will look}}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: " that up."}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01azP8AZNj3ggOWy8C, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 79, outputTokens: 18, totalTokens: 97}, metrics: {latencyMs: 412}}}
