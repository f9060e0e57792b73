tier: extended
why: An overloaded provider answers 503, or 529 at Anthropic, and either is worth a retry.
source: https://github.com/cloudflare/ai/issues/436
about: [error.status, error.message]
faults: [status-rewritten]
error:
  chat:
    status: 503
    body:
      error: {message: The model is overloaded. Try again later., type: server_error, param: null, code: null}
  responses:
    status: 503
    body:
      error: {message: The model is overloaded. Try again later., type: server_error, param: null, code: null}
  messages:
    status: 529
    body:
      type: error
      error: {type: overloaded_error, message: The model is overloaded. Try again later.}
      request_id: req_01M8GlHsifZ01hG72t
  gemini:
    status: 503
    body: {error: {code: 503, message: The model is overloaded. Try again later., status: UNAVAILABLE}}
  interactions:
    status: 503
    body: {error: {code: service_unavailable, message: The model is overloaded. Try again later.}}
  converse:
    status: 503
    headers: {x-amzn-errortype: ServiceUnavailableException}
    body: {message: The model is overloaded. Try again later.}
