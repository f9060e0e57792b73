why: A schema that cannot be found is not the same as no schema.
turns:
  - request: {output_schema_id: ticket-label-9.0.0}
    refusal: unknown_asset
