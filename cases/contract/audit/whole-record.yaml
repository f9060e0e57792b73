why: The record names both models, and each version with the digest of its canonical content.
turns:
  - request:
      prompt_version: router-1.4.0
      output_schema_id: ticket-label-1.1.0
      toolset_id: billing-2.0.0
      context_selector_version: recent-1.0.0
      generation: {temperature: 0}
    reply: label
