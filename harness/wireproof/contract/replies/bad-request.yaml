# The provider will never take this request.
state: failed
error: provider_error
retryable: false
status: 400
body:
  by_format:
    messages: {type: error, error: {type: invalid_request_error, message: Not allowed.}, request_id: req_1}
    gemini: {error: {code: 400, message: Not allowed., status: INVALID_ARGUMENT}}
    interactions: {error: {code: invalid_request, message: Not allowed.}}
    converse: {message: Not allowed.}
    others: {error: {message: Not allowed., type: invalid_request_error, param: null, code: null}}
