tier: extended
why: Responses may tell of a context overflow in a failed response, and a client then shortens its history.
source: Codex, which looks for `context_length_exceeded` in `response.failed`.
variations: none
phases: [stream]
about: [error.overflow]
response:
  responses:
    id: resp_7Qx
    object: response
    created_at: 1790000000
    model: gpt-5.4
    status: failed
    output: []
    error: {code: context_length_exceeded, message: Your input exceeds the context window of this model.}
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage: null
