why: A reply that hit the limit gives no output, even if its text happens to fit the schema.
turns:
  - {request: {output_schema_id: ticket-label-1.1.0}, reply: truncated}
