why: A request that names a toolset needs tools, whether or not it lists them.
profile: {capabilities: [structured_final]}
turns:
  - request: {toolset_id: billing-2.0.0}
    refusal: unsupported_capability
    capability: tools
