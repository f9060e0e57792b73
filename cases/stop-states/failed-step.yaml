tier: extended
why: A step that failed fails the reply.
source: The providers' SDK types.
about: [stop.state]
response:
  interactions:
    id: v1_7Qx
    object: interaction
    model: gemini-3.1-flash-lite
    status: failed
    steps: [{type: model_output, content: [{type: text, text: It is}], error: {code: 13, message: Internal error.}}]
