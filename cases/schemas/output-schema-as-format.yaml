tier: extended
why: Interactions first took the schema itself as `response_format`.
source: The providers' SDK types.
about: [output.schema]
variations: none
request:
  interactions:
    input: "How is the weather in Oslo?"
    response_format: {type: object, properties: {city: {type: string}}, required: [city]}
    response_mime_type: application/json
