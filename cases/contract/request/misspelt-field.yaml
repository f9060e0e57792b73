why: A misspelt requirement that is passed over is a requirement that is not met.
turns:
  - request: {required_capabilites: [structured_final]}
    refusal: invalid_request
