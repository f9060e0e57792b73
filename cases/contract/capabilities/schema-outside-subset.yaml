why: No provider enforces `uniqueItems`. A schema that is cut down or ignored is not the one asked for.
call:
  assets:
    schemas:
      ticket-tags-1.0.0:
        type: object
        properties:
          tags: {type: array, items: {type: string}, uniqueItems: true}
        required: [tags]
        additionalProperties: false
turns:
  - request: {output_schema_id: ticket-tags-1.0.0}
    refusal: unsupported_capability
    capability: structured_final
