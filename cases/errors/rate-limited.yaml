tier: core
why: Clients back off on 429, for as long as Retry-After says.
source: https://github.com/BerriAI/litellm/issues/21553
about: [error.status, error.message, error.retry_after]
faults: [retry-after-dropped]
enforces: [messages.error-type]
error:
  chat:
    status: 429
    headers: {retry-after: "2"}
    body:
      error:
        message: Too many requests in the last minute.
        type: requests
        param: null
        code: rate_limit_exceeded
  responses:
    status: 429
    headers: {retry-after: "2"}
    body:
      error:
        message: Too many requests in the last minute.
        type: requests
        param: null
        code: rate_limit_exceeded
  messages:
    status: 429
    headers: {retry-after: "2"}
    body:
      type: error
      error: {type: rate_limit_error, message: Too many requests in the last minute.}
      request_id: req_01FJJ4HAQFRjqHYPwY
  gemini:
    status: 429
    headers: {retry-after: "2"}
    body: {error: {code: 429, message: Too many requests in the last minute., status: RESOURCE_EXHAUSTED}}
  interactions:
    status: 429
    headers: {retry-after: "2"}
    body: {error: {code: rate_limit_exceeded, message: Too many requests in the last minute.}}
  converse:
    status: 429
    headers: {retry-after: "2", x-amzn-errortype: ThrottlingException}
    body: {message: Too many requests in the last minute.}
