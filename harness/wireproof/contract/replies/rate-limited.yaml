# The provider turns the request away.
state: failed
error: provider_error
retryable: true
status: 429
body:
  by_format:
    messages: {type: error, error: {type: rate_limit_error, message: Slow down.}, request_id: req_1}
    gemini: {error: {code: 429, message: Slow down., status: RESOURCE_EXHAUSTED}}
    interactions: {error: {code: rate_limit_exceeded, message: Slow down.}}
    converse: {message: Slow down.}
    others: {error: {message: Slow down., type: requests, param: null, code: rate_limit_exceeded}}
