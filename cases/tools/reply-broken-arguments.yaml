tier: extended
why: A model can write arguments that are not JSON, and an adapter must not crash or quietly put other arguments in their place.
source: The openai SDK's note on `arguments` in ChatCompletionMessageFunctionToolCall.
about: [tool.call]
response:
  chat:
    id: chatcmpl-QH1LUC6kjg7D7j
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
            - id: call_Ye78TWyPXoUG4vM7
              type: function
              function: {name: get_weather, arguments: '{"city": Oslo}'}
        logprobs: null
        finish_reason: tool_calls
    usage: {prompt_tokens: 87, completion_tokens: 13, total_tokens: 100}
  responses:
    id: resp_fd01f52ff502ea48e0ec3ee3
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: fc_61eefc4d6c8f5e8506e2f33b
        type: function_call
        status: completed
        call_id: call_Ye78TWyPXoUG4vM7
        name: get_weather
        arguments: '{"city": Oslo}'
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
      input_tokens: 87
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 13
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 100
stream:
  chat:
    - {id: chatcmpl-QH1LUC6kjg7D7j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_Ye78TWyPXoUG4vM7, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-QH1LUC6kjg7D7j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city"'}}]}, finish_reason: null}]}
    - {id: chatcmpl-QH1LUC6kjg7D7j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: ": Oslo}"}}]}, finish_reason: null}]}
    - {id: chatcmpl-QH1LUC6kjg7D7j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-QH1LUC6kjg7D7j, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 87, completion_tokens: 13, total_tokens: 100}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_fd01f52ff502ea48e0ec3ee3, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_fd01f52ff502ea48e0ec3ee3, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_61eefc4d6c8f5e8506e2f33b, type: function_call, status: in_progress, call_id: call_Ye78TWyPXoUG4vM7, name: get_weather, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_61eefc4d6c8f5e8506e2f33b, output_index: 0, delta: '{"city"', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_61eefc4d6c8f5e8506e2f33b, output_index: 0, delta: ": Oslo}", sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_61eefc4d6c8f5e8506e2f33b, output_index: 0, arguments: '{"city": Oslo}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_61eefc4d6c8f5e8506e2f33b, type: function_call, status: completed, call_id: call_Ye78TWyPXoUG4vM7, name: get_weather, arguments: '{"city": Oslo}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_fd01f52ff502ea48e0ec3ee3, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_61eefc4d6c8f5e8506e2f33b, type: function_call, status: completed, call_id: call_Ye78TWyPXoUG4vM7, name: get_weather, arguments: '{"city": Oslo}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 87, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 13, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 100}}, sequence_number: 7}
