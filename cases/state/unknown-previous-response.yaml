tier: extended
why: A history that the adapter cannot find must not be treated as empty.
source: https://github.com/ollama/ollama/issues/18419
about: [state.previous]
faults: [previous-response-ignored]
request:
  responses:
    input: [{role: user, content: Name another.}]
    previous_response_id: resp_0a1b2c3d
