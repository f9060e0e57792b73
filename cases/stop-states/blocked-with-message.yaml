tier: extended
why: Vertex AI explains why it blocked a prompt, and may count nothing.
source: The providers' SDK types.
about: [stop.state]
response:
  gemini:
    promptFeedback: {blockReason: SAFETY, blockReasonMessage: The prompt was blocked.}
