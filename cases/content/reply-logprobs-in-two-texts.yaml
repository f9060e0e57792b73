tier: extended
why: The log probabilities of two texts follow each other.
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
            text: Mild
            annotations: []
            logprobs: [{token: Mild, logprob: -0.5, bytes: [77, 105, 108, 100], top_logprobs: []}]
          - type: output_text
            text: "."
            annotations: []
            logprobs: [{token: ".", logprob: -0.5, bytes: [46], top_logprobs: []}]
    parallel_tool_calls: true
    tool_choice: auto
    tools: []
