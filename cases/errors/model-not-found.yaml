tier: extended
why: A misspelt model is the client's mistake, and the message must arrive with its quotes and accents.
source: https://github.com/vercel/ai/issues/18303
about: [error.status, error.message]
faults: [wrong-error-envelope]
error:
  chat:
    status: 404
    body:
      error:
        message: 'The model "modèle-1" does not exist.'
        type: invalid_request_error
        param: null
        code: model_not_found
  responses:
    status: 404
    body:
      error:
        message: 'The model "modèle-1" does not exist.'
        type: invalid_request_error
        param: null
        code: model_not_found
  messages:
    status: 404
    body:
      type: error
      error: {type: not_found_error, message: 'The model "modèle-1" does not exist.'}
      request_id: req_01ECR9Hq8kSEKPISg7
  gemini:
    status: 404
    body: {error: {code: 404, message: 'The model "modèle-1" does not exist.', status: NOT_FOUND}}
  interactions:
    status: 404
    body: {error: {code: model_not_found, message: 'The model "modèle-1" does not exist.'}}
  converse:
    status: 404
    headers: {x-amzn-errortype: ResourceNotFoundException}
    body: {message: "The model \"modèle-1\" does not exist."}
