tier: extended
why: A key without access to a model is told so, and not that it is invalid.
source: https://github.com/theopenco/llmgateway/pull/2532
about: [error.status, error.message]
faults: [wrong-error-envelope]
error:
  chat:
    status: 403
    body:
      error:
        message: This project has no access to the model.
        type: invalid_request_error
        param: null
        code: null
  responses:
    status: 403
    body:
      error:
        message: This project has no access to the model.
        type: invalid_request_error
        param: null
        code: null
  messages:
    status: 403
    body:
      type: error
      error: {type: permission_error, message: This project has no access to the model.}
      request_id: req_01f0Do6q4ahjxYlpm9
  gemini:
    status: 403
    body: {error: {code: 403, message: This project has no access to the model., status: PERMISSION_DENIED}}
  interactions:
    status: 403
    body: {error: {code: permission_denied, message: This project has no access to the model.}}
  converse:
    status: 403
    headers: {x-amzn-errortype: AccessDeniedException}
    body: {message: This project has no access to the model.}
