tier: extended
why: A spent quota is not worth another try, unlike a rate limit.
source: Recording ce829b3498c3. Codex looks for `insufficient_quota` in `response.failed`.
variations: none
phases: [stream]
response:
  responses:
    id: resp_7Qx
    object: response
    created_at: 1790000000
    model: gpt-5.4
    status: failed
    output: []
    error: {code: insufficient_quota, message: You exceeded your current quota.}
    incomplete_details: null
    instructions: null
    metadata: {}
    parallel_tool_calls: true
    temperature: 1
    top_p: 1
    tool_choice: auto
    tools: []
    usage: null
