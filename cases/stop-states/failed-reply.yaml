tier: extended
why: A reply can fail inside HTTP 200, with the cause in its body.
source: https://github.com/vllm-project/semantic-router/issues/3063
about: [stop.state, error.message]
faults: [stream-error-as-success]
response:
  responses:
    id: resp_c1b722c7284b723d3a6063b5
    object: response
    created_at: 1790000000
    status: failed
    model: gpt-5.4
    output: []
    error: {code: server_error, message: The model failed while it generated this reply.}
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage: null
  interactions:
    id: v1_wbcixyhLcj06YGO1hNfk1a8M
    object: interaction
    model: gemini-3.1-flash-lite
    status: failed
    created: "2026-09-21T14:13:20Z"
    updated: "2026-09-21T14:13:20Z"
    usage:
      total_input_tokens: 20
      total_cached_tokens: 0
      total_output_tokens: 0
      total_thought_tokens: 0
      total_tool_use_tokens: 0
      total_tokens: 20
    steps: []
    errors: [{code: api_error, message: The model failed while it generated this reply.}]
stream:
  responses:
    - {type: response.created, response: {id: resp_c1b722c7284b723d3a6063b5, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 0}
    - {type: response.in_progress, response: {id: resp_c1b722c7284b723d3a6063b5, object: response, created_at: 1790000000, status: in_progress, model: gpt-5.4, output: [], error: null, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 1}
    - {type: response.failed, response: {id: resp_c1b722c7284b723d3a6063b5, object: response, created_at: 1790000000, status: failed, model: gpt-5.4, output: [], error: {code: server_error, message: The model failed while it generated this reply.}, incomplete_details: null, instructions: null, metadata: {}, parallel_tool_calls: true, temperature: 1, top_p: 1, tool_choice: auto, tools: [], usage: null}, sequence_number: 2}
