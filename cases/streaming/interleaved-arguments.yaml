tier: extended
why: Fragments of two calls can alternate, and only their index or item id tells them apart.
source: https://github.com/su-kaka/gcli2api/pull/406
about: [tool.call]
faults: [tool-index-wrong, block-lifecycle-broken]
stream:
  chat:
    - {id: chatcmpl-3vaf3fktPg9EEo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {role: assistant, content: null, tool_calls: [{index: 0, id: call_eAJxsHMwlPy4U5iV, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-3vaf3fktPg9EEo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, id: call_bRnU3DbHXQv3DtdI, type: function, function: {name: get_weather, arguments: ""}}]}, finish_reason: null}]}
    - {id: chatcmpl-3vaf3fktPg9EEo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-3vaf3fktPg9EEo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '{"city":'}}]}, finish_reason: null}]}
    - {id: chatcmpl-3vaf3fktPg9EEo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 0, function: {arguments: '"Oslo"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-3vaf3fktPg9EEo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {tool_calls: [{index: 1, function: {arguments: '"Lima"}'}}]}, finish_reason: null}]}
    - {id: chatcmpl-3vaf3fktPg9EEo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [{index: 0, delta: {}, finish_reason: tool_calls}]}
    - {id: chatcmpl-3vaf3fktPg9EEo, object: chat.completion.chunk, created: 1790000000, model: gpt-5.2, choices: [], usage: {prompt_tokens: 76, completion_tokens: 25, total_tokens: 101}}
    - "[DONE]"
  responses:
    - {type: response.created, response: {id: resp_def69fddf92d3fe83d104a1e, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_def69fddf92d3fe83d104a1e, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_780271b0733094fcb8539895, type: function_call, status: in_progress, call_id: call_eAJxsHMwlPy4U5iV, name: get_weather, arguments: ""}, sequence_number: 2}
    - {type: response.output_item.added, output_index: 1, item: {id: fc_6d19d4dc36c75d0bf70ed748, type: function_call, status: in_progress, call_id: call_bRnU3DbHXQv3DtdI, name: get_weather, arguments: ""}, sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_780271b0733094fcb8539895, output_index: 0, delta: '{"city":', sequence_number: 4}
    - {type: response.function_call_arguments.delta, item_id: fc_6d19d4dc36c75d0bf70ed748, output_index: 1, delta: '{"city":', sequence_number: 5}
    - {type: response.function_call_arguments.delta, item_id: fc_780271b0733094fcb8539895, output_index: 0, delta: '"Oslo"}', sequence_number: 6}
    - {type: response.function_call_arguments.delta, item_id: fc_6d19d4dc36c75d0bf70ed748, output_index: 1, delta: '"Lima"}', sequence_number: 7}
    - {type: response.function_call_arguments.done, item_id: fc_780271b0733094fcb8539895, output_index: 0, arguments: '{"city":"Oslo"}', sequence_number: 8}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_780271b0733094fcb8539895, type: function_call, status: completed, call_id: call_eAJxsHMwlPy4U5iV, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 9}
    - {type: response.function_call_arguments.done, item_id: fc_6d19d4dc36c75d0bf70ed748, output_index: 1, arguments: '{"city":"Lima"}', sequence_number: 10}
    - {type: response.output_item.done, output_index: 1, item: {id: fc_6d19d4dc36c75d0bf70ed748, type: function_call, status: completed, call_id: call_bRnU3DbHXQv3DtdI, name: get_weather, arguments: '{"city":"Lima"}'}, sequence_number: 11}
    - {type: response.completed, response: {id: resp_def69fddf92d3fe83d104a1e, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_780271b0733094fcb8539895, type: function_call, status: completed, call_id: call_eAJxsHMwlPy4U5iV, name: get_weather, arguments: '{"city":"Oslo"}'}, {id: fc_6d19d4dc36c75d0bf70ed748, type: function_call, status: completed, call_id: call_bRnU3DbHXQv3DtdI, name: get_weather, arguments: '{"city":"Lima"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 76, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 25, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 101}}, sequence_number: 12}
