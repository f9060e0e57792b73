tier: extended
why: OpenAI leaves out what a search did, unless the request includes it.
source: The providers' SDK types.
variations: none
departs: [responses.schema]
response:
  responses:
    id: resp_7Qx
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - {id: ws_7Qx, type: web_search_call, status: completed}
      - id: msg_7Qx
        type: message
        status: completed
        role: assistant
        content: [{type: output_text, text: It is mild., annotations: []}]
    parallel_tool_calls: true
    tool_choice: auto
    tools: []
