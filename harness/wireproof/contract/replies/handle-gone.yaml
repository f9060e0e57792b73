# The stored turn was deleted.
state: failed
error: handle_not_found
retryable: false
status: {by_format: {responses: 400, interactions: 404}}
body:
  by_format:
    responses:
      error:
        message: Previous response with id 'resp_first' not found.
        type: invalid_request_error
        param: previous_response_id
        code: previous_response_not_found
    interactions:
      error: {code: not_found, message: Requested entity was not found.}
