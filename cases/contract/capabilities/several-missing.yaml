why: A refusal names all that is missing, so that one change of profile mends it.
profile: {capabilities: [structured_final]}
turns:
  - request: {required_capabilities: [image_input, pdf_input], toolset_id: billing-2.0.0}
    refusal: unsupported_capability
    capability: [image_input, pdf_input, tools]
