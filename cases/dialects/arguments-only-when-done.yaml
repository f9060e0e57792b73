tier: extended
why: Some Responses servers send no deltas for a call, so its arguments are only in the events that close it.
source: https://github.com/lidge-jun/opencodex/pull/363
about: [tool.call, stop.state]
faults: [arguments-duplicated]
departs: [responses.stream.snapshot-disagrees]
stream:
  responses:
    - {type: response.created, response: {id: resp_8cb0da0dd521ed1705a67cd2, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_8cb0da0dd521ed1705a67cd2, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_bb92c54e922c995bc1218e0b, type: function_call, status: in_progress, call_id: call_u5LFTpIsmVvBIY4L, name: get_weather, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.done, item_id: fc_bb92c54e922c995bc1218e0b, output_index: 0, arguments: '{"city":"Oslo"}', sequence_number: 3}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_bb92c54e922c995bc1218e0b, type: function_call, status: completed, call_id: call_u5LFTpIsmVvBIY4L, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 4}
    - {type: response.completed, response: {id: resp_8cb0da0dd521ed1705a67cd2, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_bb92c54e922c995bc1218e0b, type: function_call, status: completed, call_id: call_u5LFTpIsmVvBIY4L, name: get_weather, arguments: '{"city":"Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 74, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 13, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 87}}, sequence_number: 5}
