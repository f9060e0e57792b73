why: An error is a failed attempt, with an audit record like any other.
turns:
  - {request: {output_schema_id: ticket-label-1.1.0}, reply: rate-limited}
