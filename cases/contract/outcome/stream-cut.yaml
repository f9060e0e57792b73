why: A stream that ends before the provider says so has failed, however whole its text looks.
turns:
  - {request: {output_schema_id: ticket-label-1.1.0, stream: true}, reply: cut-stream}
