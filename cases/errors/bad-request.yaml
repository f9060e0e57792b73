tier: core
why: A client must learn what was wrong with its request, and that a retry will not help.
source: https://github.com/sgl-project/sglang/pull/22030
about: [error.status, error.message]
variations: every
faults: [status-rewritten, wrong-error-envelope]
error:
  chat:
    status: 400
    body:
      error:
        message: The image in the first message could not be decoded.
        type: invalid_request_error
        param: null
        code: invalid_value
  responses:
    status: 400
    body:
      error:
        message: The image in the first message could not be decoded.
        type: invalid_request_error
        param: null
        code: invalid_value
  messages:
    status: 400
    body:
      type: error
      error: {type: invalid_request_error, message: The image in the first message could not be decoded.}
      request_id: req_01asrXyazcYoEOp5pa
  gemini:
    status: 400
    body:
      error:
        code: 400
        message: The image in the first message could not be decoded.
        status: INVALID_ARGUMENT
  interactions:
    status: 400
    body: {error: {code: invalid_request, message: The image in the first message could not be decoded.}}
  converse:
    status: 400
    headers: {x-amzn-errortype: ValidationException}
    body: {message: The image in the first message could not be decoded.}
