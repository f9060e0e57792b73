tier: extended
why: An agent compacts its history only if it recognises the error for a prompt that is too long.
source: https://github.com/musistudio/claude-code-router/issues/1799
about: [error.status, error.overflow]
faults: [context-overflow-masked]
error:
  chat:
    status: 400
    body:
      error:
        message: The messages hold 1200000 tokens, more than this model's maximum context length.
        type: invalid_request_error
        param: null
        code: context_length_exceeded
  responses:
    status: 400
    body:
      error:
        message: The input is longer than this model's context window.
        type: invalid_request_error
        param: null
        code: context_length_exceeded
  messages:
    status: 400
    body:
      type: error
      error: {type: invalid_request_error, message: "prompt is too long: 210000 tokens > 200000 maximum"}
      request_id: req_01dH1oj0WTQTrRIuvF
  gemini:
    status: 400
    body:
      error:
        code: 400
        message: The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).
        status: INVALID_ARGUMENT
  interactions:
    status: 400
    body:
      error:
        code: invalid_request
        message: The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).
  converse:
    status: 400
    headers: {x-amzn-errortype: ValidationException}
    body: {message: "prompt is too long: 210000 tokens > 200000 maximum"}
