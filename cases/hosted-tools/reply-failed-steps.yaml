tier: extended
why: A search, a run of code or a drawing may fail, and the answer still arrive.
source: The providers' SDK types.
variations: none
response:
  responses:
    id: resp_7Qx
    object: response
    created_at: 1790000000
    model: gpt-5.4
    status: completed
    output:
      - {id: ws_1, type: web_search_call, status: failed, action: {type: search, query: Oslo}}
      - {id: ci_1, type: code_interpreter_call, status: failed, container_id: cntr_1, code: 1/0, outputs: null}
      - {id: ig_1, type: image_generation_call, status: failed, result: null}
      - id: msg_1
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: It did not work., annotations: [], logprobs: []}]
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
