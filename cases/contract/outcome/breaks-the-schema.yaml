why: A completed answer is checked against its schema before it is called output.
turns:
  - {request: {output_schema_id: ticket-label-1.1.0}, reply: wrong-label}
  - {request: {output_schema_id: ticket-label-1.1.0}, reply: prose}
