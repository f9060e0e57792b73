why: Numeric bounds are outside Anthropic's subset alone, so only there is the schema refused.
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
    refusal: {by_format: {messages: unsupported_capability}}
    capability: structured_final
