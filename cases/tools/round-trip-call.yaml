tier: core
why: The client answers a call by the id that it was given, and the provider must find the pair intact.
source: https://github.com/BerriAI/litellm/issues/27333
about: [tool.call]
faults: [item-id-prefix]
next_turn: {echo: everything}
enforces: [responses.reply-item-id-prefix]
response:
  chat:
    id: chatcmpl-U19W6ZASh2uaxO
    object: chat.completion
    created: 1790000000
    model: gpt-5.2
    choices:
      - index: 0
        message:
          role: assistant
          content: Checking.
          refusal: null
          tool_calls:
            - id: call_zjMDjFBbGZ32YEuo
              type: function
              function: {name: get_weather, arguments: '{"city":"Oslo"}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 77, completion_tokens: 16, total_tokens: 93}
  responses:
    id: resp_535f7f5ba6404a1dae6b13ae
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_74686e724e123bf3f7c88c83
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: Checking., annotations: [], logprobs: []}]
      - id: fc_ce33038c505b199df6604ba8
        type: function_call
        status: completed
        call_id: call_zjMDjFBbGZ32YEuo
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
      input_tokens: 77
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 16
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 93
  messages:
    id: msg_01U19W6ZASh2uaxOuU
    type: message
    role: assistant
    model: claude-haiku-4-5
    content:
      - {type: text, text: Checking.}
      - {type: tool_use, id: toolu_01zjMDjFBbGZ32YEuo, name: get_weather, input: {city: Oslo}}
    stop_reason: tool_use
    stop_sequence: null
    usage: {input_tokens: 77, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 16}
  gemini:
    candidates:
      - content:
          role: model
          parts: [{text: Checking.}, {functionCall: {name: get_weather, args: {city: Oslo}}}]
        finishReason: STOP
        index: 0
    usageMetadata: {promptTokenCount: 77, candidatesTokenCount: 16, totalTokenCount: 93}
    modelVersion: gemini-3.1-flash-lite
    responseId: U19W6ZASh2uaxOuU
  interactions:
    id: v1_U19W6ZASh2uaxOuUTrspJhlM
    object: interaction
    model: gemini-3.1-flash-lite
    status: requires_action
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 77
      total_cached_tokens: 0
      total_output_tokens: 16
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 93
    steps:
      - {type: model_output, content: [{type: text, text: Checking.}]}
      - {type: function_call, id: zjmdjfbb, name: get_weather, arguments: {city: Oslo}}
  converse:
    output:
      message:
        role: assistant
        content:
          - {text: Checking.}
          - {toolUse: {toolUseId: toolu_01zjMDjFBbGZ32YEuo, name: get_weather, input: {city: Oslo}}}
    stopReason: tool_use
    usage: {inputTokens: 77, outputTokens: 16, totalTokens: 93}
    metrics: {latencyMs: 412}
stream:
  chat:
    - {id: chatcmpl-U19W6ZASh2uaxO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: ""}, finish_reason: null}]}
    - {id: chatcmpl-U19W6ZASh2uaxO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {content: Checking.}, finish_reason: null}]}
    - {id: chatcmpl-U19W6ZASh2uaxO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, id: call_zjMDjFBbGZ32YEuo, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-U19W6ZASh2uaxO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-U19W6ZASh2uaxO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-U19W6ZASh2uaxO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-U19W6ZASh2uaxO, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 77, completion_tokens: 16, total_tokens: 93}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_535f7f5ba6404a1dae6b13ae, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_535f7f5ba6404a1dae6b13ae, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: msg_74686e724e123bf3f7c88c83, type: message, status: in_progress, role: assistant, content: []}, sequence_number: 2}
    - {type: response.content_part.added, item_id: msg_74686e724e123bf3f7c88c83, output_index: 0, content_index: 0, part: {type: output_text, text: "", annotations: [], logprobs: []}, sequence_number: 3}
    - {type: response.output_text.delta, item_id: msg_74686e724e123bf3f7c88c83, output_index: 0, content_index: 0, delta: Checking., logprobs: [], sequence_number: 4}
    - {type: response.output_text.done, item_id: msg_74686e724e123bf3f7c88c83, output_index: 0, content_index: 0, text: Checking., logprobs: [], sequence_number: 5}
    - {type: response.content_part.done, item_id: msg_74686e724e123bf3f7c88c83, output_index: 0, content_index: 0, part: {type: output_text, text: Checking., annotations: [], logprobs: []}, sequence_number: 6}
    - {type: response.output_item.done, output_index: 0, item: {id: msg_74686e724e123bf3f7c88c83, type: message, status: completed, role: assistant, content: [{type: output_text, text: Checking., annotations: [], logprobs: []}]}, sequence_number: 7}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_ce33038c505b199df6604ba8, type: function_call, status: in_progress, call_id: call_zjMDjFBbGZ32YEuo, name: get_weather, arguments: ""}, sequence_number: 8}
    - {type: response.function_call_arguments.delta, item_id: fc_ce33038c505b199df6604ba8, output_index: 1, delta: '{"city":', sequence_number: 9}
    - {type: response.function_call_arguments.delta, item_id: fc_ce33038c505b199df6604ba8, output_index: 1, delta: '"Oslo"}', sequence_number: 10}
    - {type: response.function_call_arguments.done, item_id: fc_ce33038c505b199df6604ba8, output_index: 1, arguments: '{"city":"Oslo"}', sequence_number: 11}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_ce33038c505b199df6604ba8, type: function_call, status: completed, call_id: call_zjMDjFBbGZ32YEuo, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 12}
    - {type: response.completed, response: {id: resp_535f7f5ba6404a1dae6b13ae, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: msg_74686e724e123bf3f7c88c83, type: message, status: completed, role: assistant, content: [{type: output_text, text: Checking., annotations: [], logprobs: []}]}, {id: fc_ce33038c505b199df6604ba8, type: function_call, status: completed, call_id: call_zjMDjFBbGZ32YEuo, name: get_weather, arguments: '{"city":"Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 77, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 16, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 93}}, sequence_number: 13}
  messages:
    - {type: message_start, message: {id: msg_01U19W6ZASh2uaxOuU, type: message, role: assistant, model: claude-haiku-4-5, content: [], stop_reason: null, stop_sequence: null, usage: {input_tokens: 77, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1}}}
    - {type: content_block_start, index: 0, content_block: {type: text, text: ""}}
    - {type: content_block_delta, index: 0, delta: {type: text_delta, text: Checking.}}
    - {type: content_block_stop, index: 0}
    - {type: content_block_start, index: 1, content_block: {type: tool_use, id: toolu_01zjMDjFBbGZ32YEuo, name: get_weather, input: {}}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: ""}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '{"city":'}}
    - {type: content_block_delta, index: 1, delta: {type: input_json_delta, partial_json: '"Oslo"}'}}
    - {type: content_block_stop, index: 1}
    - {type: message_delta, delta: {stop_reason: tool_use, stop_sequence: null}, usage: {input_tokens: 77, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 16}}
    - {type: message_stop}
  gemini:
    - {candidates: [{content: {role: model, parts: [{text: Checking.}]}, index: 0}], usageMetadata: {promptTokenCount: 77, totalTokenCount: 77}, modelVersion: gemini-3.1-flash-lite, responseId: U19W6ZASh2uaxOuU}
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 77, candidatesTokenCount: 16, totalTokenCount: 93}, modelVersion: gemini-3.1-flash-lite, responseId: U19W6ZASh2uaxOuU}
  interactions:
    - {event_type: interaction.created, interaction: {id: v1_U19W6ZASh2uaxOuUTrspJhlM, object: interaction, model: gemini-3.1-flash-lite, status: in_progress}}
    - {event_type: interaction.status_update, interaction_id: v1_U19W6ZASh2uaxOuUTrspJhlM, status: in_progress}
    - {event_type: step.start, index: 0, step: {type: model_output}}
    - {event_type: step.delta, index: 0, delta: {type: text, text: Checking.}}
    - {event_type: step.stop, index: 0}
    - {event_type: step.start, index: 1, step: {type: function_call, id: zjmdjfbb, name: get_weather, arguments: {}}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '{"city":'}}
    - {event_type: step.delta, index: 1, delta: {type: arguments_delta, arguments: '"Oslo"}'}}
    - {event_type: step.stop, index: 1}
    - {event_type: interaction.completed, interaction: {id: v1_U19W6ZASh2uaxOuUTrspJhlM, object: interaction, model: gemini-3.1-flash-lite, status: requires_action, created: "2026-09-21T14:13:20Z", updated: "2026-09-21T14:13:20Z", usage: {total_input_tokens: 77, total_cached_tokens: 0, total_output_tokens: 16, total_thought_tokens: 0, total_tool_use_tokens: 0, total_tokens: 93}}}
    - "[DONE]"
  converse:
    - {messageStart: {role: assistant}}
    - {contentBlockDelta: {contentBlockIndex: 0, delta: {text: Checking.}}}
    - {contentBlockStop: {contentBlockIndex: 0}}
    - {contentBlockStart: {contentBlockIndex: 1, start: {toolUse: {toolUseId: toolu_01zjMDjFBbGZ32YEuo, name: get_weather}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: ""}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "{\"city\":"}}}}
    - {contentBlockDelta: {contentBlockIndex: 1, delta: {toolUse: {input: "\"Oslo\"}"}}}}
    - {contentBlockStop: {contentBlockIndex: 1}}
    - {messageStop: {stopReason: tool_use}}
    - {metadata: {usage: {inputTokens: 77, outputTokens: 16, totalTokens: 93}, metrics: {latencyMs: 412}}}
