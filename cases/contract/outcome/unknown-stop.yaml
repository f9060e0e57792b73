why: Providers add stop reasons. One that is not known is unknown, with its raw value, and never complete.
turns:
  - {request: {output_schema_id: ticket-label-1.1.0}, reply: unknown-stop}
