why: The plainest use of the contract gives a request that enforces the schema, and a checked answer.
turns:
  - request: {required_capabilities: [structured_final], output_schema_id: ticket-label-1.1.0}
    reply: label
