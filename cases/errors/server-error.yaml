tier: core
why: A provider's own failure is worth a retry, so it must stay a server error.
source: https://github.com/coder/aibridge/issues/56
about: [error.status, error.message]
faults: [status-rewritten]
error:
  chat:
    status: 500
    body:
      error: {message: An internal error stopped this request., type: server_error, param: null, code: null}
  responses:
    status: 500
    body:
      error: {message: An internal error stopped this request., type: server_error, param: null, code: null}
  messages:
    status: 500
    body:
      type: error
      error: {type: api_error, message: An internal error stopped this request.}
      request_id: req_01kcn16rMxa0tNxjWc
  gemini:
    status: 500
    body: {error: {code: 500, message: An internal error stopped this request., status: INTERNAL}}
  interactions:
    status: 500
    body: {error: {code: api_error, message: An internal error stopped this request.}}
  converse:
    status: 500
    headers: {x-amzn-errortype: InternalServerException}
    body: {message: An internal error stopped this request.}
