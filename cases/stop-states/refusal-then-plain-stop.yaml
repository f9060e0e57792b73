tier: extended
why: A refusal stays one, even where the reply has no reason for its end.
source: The providers' SDK types.
about: [stop.state]
variations: none
response:
  responses:
    id: resp_7Qx
    object: response
    created_at: 1790000000
    status: completed
    model: gpt-5.4
    output:
      - id: msg_7Qx
        type: message
        status: completed
        role: assistant
        content:
          - {type: output_text, text: It is, annotations: []}
          - {type: refusal, refusal: I cannot say more.}
    parallel_tool_calls: true
    tool_choice: auto
    tools: []
