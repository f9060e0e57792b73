why: A request cannot raise its profile's output limit, and is not quietly given less than it asked for.
turns:
  - request: {generation: {max_output_tokens: 2001}}
    refusal: unsupported_parameter
