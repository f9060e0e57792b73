tier: extended
why: One file may be cited at two places.
source: The providers' SDK types.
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
          - type: output_text
            text: It is mild in Oslo today.
            annotations:
              - {type: file_citation, file_id: file-7Qx, filename: report.pdf, index: 10}
              - {type: file_citation, file_id: file-7Qx, filename: report.pdf, index: 24}
    parallel_tool_calls: true
    tool_choice: auto
    tools: []
