why: One provider's tuning does not reach another's profile.
call:
  deployment:
    profiles:
      careful-writer:
        provider: mistral
        format: chat
        model: mistral-large
        max_output_tokens: 50
        capabilities: []
        parameters: {temperature: 0.9, top_p: 0.5}
turns:
  - {}
