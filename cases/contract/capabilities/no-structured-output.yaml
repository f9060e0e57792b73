why: A profile that cannot hold an answer to a schema is refused. There is no fallback to plain text.
profile: {capabilities: [tools]}
turns:
  - request: {required_capabilities: [structured_final], output_schema_id: ticket-label-1.1.0}
    refusal: unsupported_capability
    capability: structured_final
