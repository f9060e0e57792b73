tier: core
why: Gemini and Responses end a turn with an ordinary stop after its call, at times in a later chunk, and the client must still be told to run the tool.
source: https://github.com/envoyproxy/ai-gateway/pull/2399
about: [tool.call, stop.state]
faults: [plain-stop-after-tool-call]
stream:
  responses:
    - {type: response.created, response: {id: resp_fc86fe5119183c883edcb912, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_fc86fe5119183c883edcb912, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.output_item.added, output_index: 0, item: {id: fc_50db4fa3c2ec38c19a2c27f2, type: function_call, status: in_progress, call_id: call_UNtPo8LsOMGaLCfy, name: get_weather, arguments: ""}, sequence_number: 2}
    - {type: response.function_call_arguments.delta, item_id: fc_50db4fa3c2ec38c19a2c27f2, output_index: 0, delta: '{"city":', sequence_number: 3}
    - {type: response.function_call_arguments.delta, item_id: fc_50db4fa3c2ec38c19a2c27f2, output_index: 0, delta: '"Oslo"}', sequence_number: 4}
    - {type: response.function_call_arguments.done, item_id: fc_50db4fa3c2ec38c19a2c27f2, output_index: 0, arguments: '{"city":"Oslo"}', sequence_number: 5}
    - {type: response.output_item.done, output_index: 0, item: {id: fc_50db4fa3c2ec38c19a2c27f2, type: function_call, status: completed, call_id: call_UNtPo8LsOMGaLCfy, name: get_weather, arguments: '{"city":"Oslo"}'}, sequence_number: 6}
    - {type: response.completed, response: {id: resp_fc86fe5119183c883edcb912, object: response, created_at: 1790000000, status: completed, model: gpt-5.4, output: [{id: fc_50db4fa3c2ec38c19a2c27f2, type: function_call, status: completed, call_id: call_UNtPo8LsOMGaLCfy, name: get_weather, arguments: '{"city":"Oslo"}'}], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: {input_tokens: 86, input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}, output_tokens: 13, output_tokens_details: {reasoning_tokens: 0}, total_tokens: 99}}, sequence_number: 7}
  gemini:
    - {candidates: [{content: {role: model, parts: [{functionCall: {name: get_weather, args: {city: Oslo}}}]}, index: 0}], usageMetadata: {promptTokenCount: 86, totalTokenCount: 86}, modelVersion: gemini-3.1-flash-lite, responseId: IbURkYPIg3LkSU1O}
    - {candidates: [{content: {role: model, parts: [{text: ""}]}, finishReason: STOP, index: 0}], usageMetadata: {promptTokenCount: 86, candidatesTokenCount: 13, totalTokenCount: 99}, modelVersion: gemini-3.1-flash-lite, responseId: IbURkYPIg3LkSU1O}
