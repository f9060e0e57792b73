tier: extended
why: Each entry of `response_format` counts, wherever it stands.
source: The providers' SDK types.
request:
  interactions:
    input: "How is the weather in Oslo?"
    response_format:
      - {type: image}
      - type: text
        mime_type: application/json
        schema: {type: object, properties: {summary: {type: string}}, required: [summary], additionalProperties: false}
