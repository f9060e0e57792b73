tier: extended
why: A stored interaction cannot be continued at another provider without its history.
source: https://github.com/vllm-project/vllm/issues/43244
about: [state.previous]
faults: [previous-response-ignored]
request:
  interactions:
    input: [{type: user_input, content: [{type: text, text: Name another.}]}]
    previous_interaction_id: v1_0a1b2c3d
