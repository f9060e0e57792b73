tier: extended
why: OpenAI's Responses streams nest the cause under `error`, unlike the SDK's type, and then repeat it in response.failed.
source: https://github.com/diegosouzapw/OmniRoute/pull/8210
about: [stop.state, error.message]
faults: [stream-error-as-success]
stream:
  responses:
    - {type: response.created, response: {id: resp_31218026cb80f94258bdc313, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_31218026cb80f94258bdc313, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: error, error: {type: insufficient_quota, code: insufficient_quota, message: This project has used up its quota., param: null}, sequence_number: 2}
    - {type: response.failed, response: {id: resp_31218026cb80f94258bdc313, object: response, created_at: 1790000000, status: failed, model: gpt-5.4, output: [], error: {code: insufficient_quota, message: This project has used up its quota.}, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 3}
