why: A model that nobody has described has no capabilities until the deployment declares them.
profile: {model: {by_format: {converse: acme.house-model-7, others: house-model-7}}}
turns:
  - request: &classify {required_capabilities: [structured_final], output_schema_id: ticket-label-1.1.0}
    refusal: unsupported_capability
    capability: structured_final
  - request: *classify
    call: {deployment: {profiles: {fast-classifier: {capabilities: [structured_final]}}}}
    reply: label
