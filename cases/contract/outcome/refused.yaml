why: A refusal is not a completed answer, even where it ends with the ordinary stop.
turns:
  - {request: {output_schema_id: ticket-label-1.1.0}, reply: refused}
