why: A short prompt can be guessed from its plain digest, and not from a keyed one.
call: {digest_key: "3333333333333333333333333333333333333333333333333333333333333333"}
turns:
  - request: {output_schema_id: ticket-label-1.1.0, context_selector_version: recent-1.0.0}
    reply: label
