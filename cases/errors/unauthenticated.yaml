tier: core
why: SDKs pick their exception by the status, and a rejected key must not look like an outage.
source: https://github.com/BerriAI/litellm/pull/39037
about: [error.status, error.message]
faults: [wrong-error-envelope]
error:
  chat:
    status: 401
    body:
      error:
        message: The credentials of this request are not valid.
        type: invalid_request_error
        param: null
        code: invalid_api_key
  responses:
    status: 401
    body:
      error:
        message: The credentials of this request are not valid.
        type: invalid_request_error
        param: null
        code: invalid_api_key
  messages:
    status: 401
    body:
      type: error
      error: {type: authentication_error, message: The credentials of this request are not valid.}
      request_id: req_01QqZCn5BX04exXpr1
  gemini:
    status: 401
    body:
      error: {code: 401, message: The credentials of this request are not valid., status: UNAUTHENTICATED}
  interactions:
    status: 401
    body: {error: {code: authentication, message: The credentials of this request are not valid.}}
