why: Numeric bounds are outside Claude's subset alone, so only for Claude is the schema refused.
call:
  assets:
    schemas:
      ticket-score-1.0.0:
        type: object
        properties:
          urgency: {type: integer, minimum: 1, maximum: 5}
        required: [urgency]
        additionalProperties: false
turns:
  - request: {output_schema_id: ticket-score-1.0.0}
    refusal: {by_format: {messages: unsupported_capability, converse: unsupported_capability}}
    capability: structured_final
