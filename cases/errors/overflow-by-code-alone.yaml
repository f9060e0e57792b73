tier: extended
why: A host may tell of a context overflow only by OpenAI's code, in words that no client looks for.
source: https://github.com/anomalyco/opencode/pull/17748 for the code, and Groq's reply in https://github.com/OpenHands/OpenHands/issues/1902
about: [error.status, error.overflow]
variations: none
error:
  chat: &error
    status: 400
    body:
      error: {message: Please shorten the messages., type: invalid_request_error, param: messages, code: context_length_exceeded}
  responses: *error
