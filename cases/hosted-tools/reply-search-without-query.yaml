tier: extended
why: A search may only open a page, and so have no query.
source: The providers' SDK types.
response:
  responses:
    id: resp_7Qx
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - {id: ws_7Qx, type: web_search_call, status: completed, action: {type: search}}
      - id: msg_7Qx
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: It is mild in Oslo today., annotations: []}]
    parallel_tool_calls: true
    tool_choice: auto
    tools: []
