why: A request that names a schema needs structured output, whether or not it lists it.
profile: {capabilities: []}
turns:
  - request: {output_schema_id: ticket-label-1.1.0}
    refusal: unsupported_capability
    capability: structured_final
