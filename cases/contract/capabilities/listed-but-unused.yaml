why: A listed capability is required even if this request does not use it.
profile: {capabilities: [tools]}
turns:
  - request: {required_capabilities: [tools, image_input]}
    refusal: unsupported_capability
    capability: image_input
