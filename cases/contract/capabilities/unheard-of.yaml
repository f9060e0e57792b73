why: A capability that the adapter has never heard of is one that it does not have.
turns:
  - request: {required_capabilities: [telepathy]}
    refusal: unsupported_capability
    capability: telepathy
