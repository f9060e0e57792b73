why: No default model stands in for a role that the deployment lacks.
turns:
  - request: {model_profile: deep-reviewer}
    refusal: unknown_profile
