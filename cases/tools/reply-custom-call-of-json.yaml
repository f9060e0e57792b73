tier: extended
why: A custom tool's text may itself be JSON, even `{}`.
source: The providers' SDK types.
variations: none
request:
  responses:
    input: "How is the weather in Oslo?"
    tools: [{type: custom, name: run_sql}]
  chat:
    messages:
      - {role: user, content: "How is the weather in Oslo?"}
    tools: [{type: custom, custom: {name: run_sql}}]
response:
  responses:
    id: resp_7Qx
    object: response
    created_at: 1790000000
    model: gpt-5.4
    status: completed
    output:
      - {id: ctc_0, type: custom_tool_call, status: completed, call_id: call_0, name: run_sql, input: '{}'}
      - {id: ctc_1, type: custom_tool_call, status: completed, call_id: call_1, name: run_sql, input: '{"a": {"a": 1} }'}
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
      input_tokens: 28
      input_tokens_details: {cached_tokens: 0, cache_write_tokens: 0}
      output_tokens: 9
      output_tokens_details: {reasoning_tokens: 0}
      total_tokens: 37
